"""`arbitre run` and `arbitre coverage`."""

from collections import Counter
from dataclasses import asdict
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.long_json import stream_json
from arbitre_site.cli.options import EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, say_json, warn, with_progress

commands = typer.Typer()


class Language(StrEnum):
    EN = "en"
    FR = "fr"


LanguageOption = Annotated[
    Language, typer.Option("--lang", case_sensitive=False, help="The language of the account.")
]


@commands.command()
def run(
    scenario: Annotated[
        str,
        typer.Argument(
            help="A TOML file, or a bundled scenario's name. Leave it out to list those."
        ),
    ] = "",
    edition: EditionOption = "latest",
    language: LanguageOption = Language.EN,
    as_json: JsonOption = False,
    library: LibraryOption = None,
) -> None:
    """Play a scenario under one edition's rules, citing the rule for each event."""
    from arbitre import engine, open_graph
    from arbitre.playing import read_and_play
    from arbitre_site.cli.run_sheet import RunSheet

    if not scenario:
        _list_bundled(language, as_json)
        return
    try:
        played = read_and_play(cache(lambda: open_graph(library)), _source(scenario), edition)
    except engine.ScenarioError as error:
        raise ArbitreError(f"{scenario}: {error}") from None
    if as_json:
        stream_json(played.run.json_parts())
    else:
        for line in RunSheet(played, language).lines():
            say(line)
    if unmet := played.run.mismatches:
        warn(f"The scenario's expectations were not met: {'; '.join(unmet)}.")
        raise typer.Exit(1)


def _bundled() -> dict[str, str]:
    from arbitre.engine.scenario.bundled import bundled_sources

    return {**bundled_sources(1), **bundled_sources(2)}


def _list_bundled(language: str, as_json: bool) -> None:
    import tomllib

    files = {name: tomllib.loads(text) for name, text in _bundled().items()}
    rows = [{"name": n, "title": f["title"], "eras": f.get("eras", [])} for n, f in files.items()]
    if as_json:
        say_json(rows)
    else:
        say("\n".join(f"{row['name']:34} {row['title'][language]}" for row in rows))


def _source(name: str) -> str | bytes:
    from difflib import get_close_matches

    from arbitre.engine.scenario.reading import MOST_BYTES

    path = Path(name)
    if not path.is_file() and name in _bundled():
        return _bundled()[name]
    if not path.exists():
        close = get_close_matches(name, _bundled(), n=1)
        hint = f"did you mean {close[0]}?" if close else "`arbitre run` alone lists those."
        raise ArbitreError(f"No file or bundled scenario is called {name}: {hint}")
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


@commands.command()
def coverage(
    edition: EditionOption = "latest",
    language: LanguageOption = Language.EN,
    as_json: JsonOption = False,
    library: LibraryOption = None,
    cards: Annotated[
        bool, typer.Option("--cards", help="Show instead which cards the engine wholly reads.")
    ] = False,
) -> None:
    """Show which rules the engine runs, and which of those a bundled scenario exercises."""
    from arbitre import open_graph
    from arbitre.binding.coverage import STATUSES, WITH_CODE, coverage_of

    if cards:
        _card_coverage(library, as_json)
        return
    graph = open_graph(library)
    rows = coverage_of(graph, edition)
    if graph.is_primer:
        warn("The library is empty, so this covers the primer's rules only: see `arbitre fetch`.")
    if as_json:
        say_json(
            [
                {
                    **asdict(row),
                    "reason": row.reason.get(language),
                    "scenarios": list(row.scenarios),
                    "exercised": row.exercised,
                }
                for row in rows
            ]
        )
        return
    say(
        f"{graph.resolve(edition):12}"
        + "".join(f"{title:>14}" for title in (*STATUSES, "exercised"))
    )
    sections = dict.fromkeys(
        row.number.partition(".")[0] for row in rows if row.status in WITH_CODE
    )
    for section in [*sections, "all"]:
        within = [row for row in rows if section in (row.number.partition(".")[0], "all")]
        counts = Counter(row.status for row in within)
        figures = [*(counts[status] for status in STATUSES), sum(row.exercised for row in within)]
        say(f"{section[:12]:12}" + "".join(f"{figure:14}" for figure in figures))


def _card_coverage(library: Path | None, as_json: bool) -> None:
    from arbitre import open_graph
    from arbitre.cards.held import cards_of
    from arbitre.cards.readability import Readability
    from arbitre_corpus.cards.store import NO_CARDS
    from arbitre_site.build.workers import run_jobs

    graph = open_graph(library)
    if not (store := cards_of(graph)):
        raise ArbitreError(NO_CARDS)
    readability = Readability(graph.corpus.cache, store)
    slices = run_jobs(readability.jobs(), with_progress, "Reading cards")
    read = dict(sorted(item for found in slices for item in found.items()))
    if as_json:
        say_json([{"name": name, "read": is_read} for name, is_read in read.items()])
        return
    ranked = sorted({(name.rank, name.card) for name in store.names() if name.rank})
    for title, names in (("Cards", [*read]), ("Most played", [n for _, n in ranked[:1000]])):
        if names:
            count = sum(read[name] for name in names)
            say(f"{title} wholly read: {count:,} of {len(names):,} ({count / len(names):.1%})")
