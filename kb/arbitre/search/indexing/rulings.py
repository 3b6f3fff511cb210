"""The common rulings of an edition, as entries of their own."""

from collections.abc import Iterator

from arbitre.binding.rulings import CommonRuling, rulings_in
from arbitre.graph import RuleGraph
from arbitre.search.indexing.entries import Entry
from arbitre.translations import Status
from arbitre_corpus.primer.content import LANGUAGES

_WEIGHT = 100


def current_rulings(graph: RuleGraph, edition: str) -> list[CommonRuling]:
    """One whose rules have changed may be wrong, and a hit has no room to say how."""
    if edition != graph.latest:
        return []
    return [each for each in rulings_in(graph, edition) if each.status is Status.CURRENT]


def ruling_entries(graph: RuleGraph, edition: str) -> Iterator[Entry]:
    """The question says what a ruling is about, so the answer counts only as an example does."""
    for each in current_rulings(graph, edition):
        for code in LANGUAGES:
            question, answer = each.ruling.question[code], each.ruling.answer[code]
            yield Entry(
                code, (), (), question.replace("\n", " "), answer, "ruling",
                each.ruling.id, "", each.keys[0], "primer", _WEIGHT, each.ruling.id,
            )  # fmt: skip
