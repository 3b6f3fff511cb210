"""`arbitre run` and `arbitre coverage`."""

from collections import Counter
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.long_json import stream_json
from arbitre_site.cli.options import EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, say_json, warn

if TYPE_CHECKING:
    from arbitre.engine import Run, Scenario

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
    from arbitre.binding.code import era_for, own_era

    if not scenario:
        _list_bundled(language, as_json)
        return
    try:
        loaded = _load(scenario)
        # The five eras answer at once, without waiting for a new library's lineage.
        era = own_era(edition) if edition in engine.ERAS else era_for(open_graph(library), edition)
        played = engine.run(loaded, era)
    except engine.ScenarioError as error:
        raise ArbitreError(f"{scenario}: {error}") from None
    if as_json:
        stream_json(played.json_parts())
    else:
        _tell(played, loaded, language)
    if played.mismatches:
        warn(f"The scenario's expectations were not met: {'; '.join(played.mismatches)}.")
        raise typer.Exit(1)


def _list_bundled(language: str, as_json: bool) -> None:
    from arbitre.engine import bundled_scenarios

    scenarios = bundled_scenarios().items()
    if as_json:
        say_json(
            [{"name": name, "title": each.title, "eras": each.eras} for name, each in scenarios]
        )
    else:
        say("\n".join(f"{name:34} {each.title[language]}" for name, each in scenarios))


def _load(name: str) -> "Scenario":
    from difflib import get_close_matches

    from arbitre.engine.scenario.bundled import bundled_sources
    from arbitre.engine.scenario.reading import MOST_BYTES, parse_scenario

    path = Path(name)
    if name in bundled_sources() and not path.is_file():
        return parse_scenario(bundled_sources()[name])
    if not path.exists():
        close = get_close_matches(name, bundled_sources(), n=1)
        hint = f"did you mean {close[0]}?" if close else "`arbitre run` alone lists those."
        raise ArbitreError(f"No file or bundled scenario is called {name}: {hint}")
    with path.open("rb") as file:
        return parse_scenario(file.read(MOST_BYTES + 1))


def _tell(played: "Run", scenario: "Scenario", language: str) -> None:
    from arbitre.engine.citing.events import ROUTINE
    from arbitre_site.language.narration import narrate, phrasebook, word_fact

    words = phrasebook(language)["words"]
    say(" · ".join(filter(None, [scenario.title.get(language), played.edition])))
    for frame in played.frames:
        say(f"\n{words['step'].format(frame.step) if frame.step else words['set-up']}")
        for event in [e for e in frame.events if e.kind not in ROUTINE] or frame.events[-1:]:
            rules = [
                words[f"cited-{r.status}"].format(
                    r.number if r.edition == played.edition else f"{r.number} ({r.edition})",
                    r.cited_edition,
                )
                for r in event.references
            ]
            lead = "" if event.category == "event" else words[f"lead-{event.category}"]
            say(
                f"  {lead}{narrate(event, language, scenario.names)}"
                + (f" [{', '.join(rules)}]" if rules else "")
            )
    say(f"\n{words[f'outcome-{played.outcome}']}")
    for marker in played.frames[-1].table["markers"]:
        holder = word_fact({"seat": marker["seat"]}, language, scenario.names)
        line = words[f"marker-{marker['state']}"].format(marker["number"], holder)
        say(f"  {line}{words['removals'].format(marker['removals']) if marker['removals'] else ''}")


@commands.command()
def coverage(
    edition: EditionOption = "latest",
    language: LanguageOption = Language.EN,
    as_json: JsonOption = False,
    library: LibraryOption = None,
) -> None:
    """Show which rules the engine runs, and which of those a bundled scenario exercises."""
    from arbitre import open_graph
    from arbitre.binding.coverage import STATUSES, coverage_of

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
        row.number.partition(".")[0] for row in rows if row.status in STATUSES[:2]
    )
    for section in [*sections, "all"]:
        within = [row for row in rows if section in (row.number.partition(".")[0], "all")]
        counts = Counter(row.status for row in within)
        figures = [*(counts[status] for status in STATUSES), sum(row.exercised for row in within)]
        say(f"{section[:12]:12}" + "".join(f"{figure:14}" for figure in figures))
