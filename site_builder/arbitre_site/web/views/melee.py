"""Grand Melee through the library's texts: each that changed it, and each rule's numbers."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.diff import diff_editions
from arbitre.graph import RuleGraph
from arbitre.text.edition_names import PROSE, is_dated
from arbitre_corpus.document import Rule
from arbitre_corpus.numbers import is_within
from arbitre_site.reports.outline import Row, counts_of, row_of


@dataclass(frozen=True, slots=True)
class Stage:
    """A text whose Grand Melee is not that of the text before, or the last text of all."""

    edition: str
    section: str
    """Empty for the prose."""
    previous: str
    former_section: str
    rules: list[tuple[dict[str, Rule], tuple[str, ...]]]
    """Each rule by the language of a page, with its keys in the previous text."""
    is_rewritten: bool
    """It is written afresh, so that its text tells more than a diff would."""
    rows: list[Row]
    counts: dict[str, int]
    missing: tuple[str, ...]
    """The releases since the previous text that the library lacks."""

    @property
    def is_a_change(self) -> bool:
        """False for a last text that only repeats the one before in substance."""
        return self.is_rewritten or bool(self.rows) or self.section != self.former_section

    @property
    def keys(self) -> list[str]:
        """Of its rules, in order."""
        return [texts["en"].key for texts, _ in self.rules]


def stages_of(graph: RuleGraph) -> list[Stage]:
    """Oldest first."""
    stages: list[Stage] = []
    previous, former, last_prints = "", "", None
    holders = list(_holders(graph))
    for edition, section, keys in holders:
        is_last = edition == holders[-1][0]
        prints = {key: graph.lineage.fingerprints(edition)[key] for key in keys}
        if prints != last_prints or is_last:
            stage = _stage(graph, edition, section, keys, previous, former)
            if stage.is_a_change or is_last:
                stages.append(stage)
        previous, former, last_prints = edition, section, prints
    return stages


def threads_of(graph: RuleGraph, stages: list[Stage]) -> tuple[list[Stage], list[list[object]]]:
    """The stages that gave new numbers, and for each rule of the last its keys in each."""
    eras = [s for s in stages if s.section != s.former_section or s.is_rewritten][:-1]
    if not eras:
        return [], []
    last = stages[-1]
    return [*eras, last], [
        [*(graph.lineage.reach(last.edition, key, era.edition) for era in eras), (key,)]
        for key in last.keys
    ]


def _holders(graph: RuleGraph) -> Iterator[tuple[str, str, list[str]]]:
    """Each edition that has the variant, with its section and its rules."""
    for id_ in graph.lineage.editions:
        edition = graph.edition(id_)
        titled = [n for n, title in edition.titles.items() if "grand melee" in title.lower()]
        if id_ == PROSE:
            yield id_, "", list(edition.rules)
        elif titled and (keys := [k for k in edition.rules if k[:3] == titled[0]]):
            yield id_, titled[0], keys


def _stage(
    graph: RuleGraph, edition: str, section: str, keys: list[str], previous: str, former: str
) -> Stage:
    english = graph.edition(edition)
    french = graph.edition(edition, "fr") if graph.is_primer else english
    rules = [
        (
            {"en": english.rules[key], "fr": french.rules[key]},
            graph.lineage.reach(edition, key, previous) if previous else (),
        )
        for key in keys
    ]
    missing = graph.lineage.missing_between(previous, edition) if previous else ()
    # The primer's notes are worded afresh for each era, so their diffs would mislead.
    if not previous or not is_dated(previous) or graph.is_primer:
        return Stage(edition, section, previous, former, rules, True, [], {}, missing)
    differences = [
        found
        for found in diff_editions(graph, previous, edition).substantive
        if found.kind != "term"
        and (
            any(is_within(key, section) for key in found.new)
            or any(is_within(key, former) for key in found.old)
        )
    ]
    rows = [row_of(d, graph.edition(previous), english, anchored=False) for d in differences]
    counts = counts_of(differences)
    return Stage(edition, section, previous, former, rules, False, rows, counts, missing)
