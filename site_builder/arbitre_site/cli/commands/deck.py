"""The commands of the study aid."""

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
    "A level of the syllabus (new-judge, store-judge, competitive-judge), one of its topics "
    "(such as layers), a chapter, a section, a rule, or one of mentors, rulings, fundamentals, "
    "keywords, multiplayer, situations, vocabulary and releases. Repeat it for several: a level "
    "narrows the others. By default, every card."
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
    from arbitre.study.choosing import Choice
    from arbitre.study.deck import deck_of
    from arbitre_site.cli.mentors import warn_of_doubts
    from arbitre_site.cli.opening import open_library
    from arbitre_site.cli.out_file import write_out
    from arbitre_site.language.strings import Strings
    from arbitre_site.reports.anki import package, text_file

    graph = open_library(library)
    choice = Choice.typed(graph, topic or ())
    warn_of_doubts(graph)
    made = deck_of(graph)
    entries = choice.among(made.entries)
    if not entries:
        raise ArbitreError(f"This library gives no card on {', '.join(topic or ['any topic'])}.")
    write = text_file if out.suffix.lower() == ".txt" else package
    write_out(out, write(made.material, entries, Strings(lang.value)))
    if as_json:
        say_json({"out": str(out), "edition": graph.latest, "cards": len(entries)})
    else:
        say(f"The deck is in {out}: {len(entries)} card{'s' * (len(entries) > 1)}.")


@commands.command()
def questions(library: LibraryOption = None, as_json: JsonOption = False) -> None:
    """Check the mentors' questions.toml, and list the questions whose rules have changed."""
    from arbitre_site.cli.mentors import questions_report
    from arbitre_site.cli.opening import open_library

    rows, lines = questions_report(open_library(library))
    if as_json:
        say_json(rows)
    else:
        say("\n".join(lines))
