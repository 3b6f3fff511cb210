"""The command that writes an Anki deck."""

from pathlib import Path
from typing import Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.options import JsonOption, Language, LibraryOption
from arbitre_site.cli.terminal import say, say_json

commands = typer.Typer()


_OUT = (
    "Where to write. A name that ends in .txt gives a file that updates a deck already in Anki, "
    "and keeps your own tags."
)
_TOPIC = (
    "A chapter, a section, a rule, or one of fundamentals, keywords, multiplayer, situations, "
    "vocabulary and releases. Repeat it for several. By default, every card."
)


@commands.command()
def deck(
    out: Annotated[Path, typer.Option(metavar="FILE.apkg", help=_OUT)],
    lang: Annotated[
        Language, typer.Option(case_sensitive=False, help="The cards' language.")
    ] = Language.EN,
    topic: Annotated[list[str] | None, typer.Option(help=_TOPIC)] = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the study cards of the latest edition as an Anki deck."""
    from arbitre.study.deck import PATHS, deck_of
    from arbitre.text.typed_numbers import typed_number
    from arbitre_corpus.numbers import is_within
    from arbitre_site.cli.opening import open_library
    from arbitre_site.cli.out_file import write_out
    from arbitre_site.language.strings import Strings
    from arbitre_site.reports.anki import package, text_file

    graph = open_library(library)
    topics = [name.strip().lower() for name in topic or ()]
    if unknown := [name for name in topics if name not in PATHS and not typed_number(name)]:
        raise ArbitreError(
            f"There is no topic “{unknown[0]}”: give a number, or one of {', '.join(PATHS)}."
        )
    numbers = [graph.find(graph.latest, name) for name in topics if name not in PATHS]
    made = deck_of(graph)
    entries = [
        entry
        for entry in made.entries
        if not topics
        or set(topics).intersection(entry.paths)
        or any(is_within(entry.card.key, number) for number in numbers)
    ]
    if not entries:
        raise ArbitreError(f"This library gives no card on {', '.join(topics) or 'any topic'}.")
    write = text_file if out.suffix.lower() == ".txt" else package
    write_out(out, write(made.material, entries, Strings(lang.value)))
    if as_json:
        say_json({"out": str(out), "edition": graph.latest, "cards": len(entries)})
    else:
        say(f"The deck is in {out}: {len(entries)} card{'s' * (len(entries) > 1)}.")
