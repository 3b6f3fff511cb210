"""What has become of the rules that a mentor's question cites."""

from arbitre.binding.locating import Located, locate
from arbitre.graph import RuleGraph
from arbitre.lineage.recorded import recorded
from arbitre.policy.crossing import graph_of
from arbitre.policy.notes import section_notes
from arbitre.study.cards import Citation, Fate
from arbitre.study.mentors.reading import Question
from arbitre.translations import Status
from arbitre_corpus.numbers import is_within


def citations_of(rules: RuleGraph, question: Question) -> tuple[Citation, ...]:
    """In the latest edition of each document. A number that its own edition lacks is an error."""
    found = []
    for key, edition in question.cited.items():
        graph = graph_of(rules, key)
        if _is_absent(graph, edition, key):
            name = f"the {graph.book.upper()}" if graph.book else "the rules"
            raise question.table.fault("rules", f"edition {edition} of {name} has no {key}.")
        found.append(_followed(graph, edition, key))
    return tuple(found)


def _holds(graph: RuleGraph, edition: str, key: str) -> bool:
    return graph.lineage.joins(edition) and key in graph.lineage.fingerprints(edition)


def _is_absent(graph: RuleGraph, edition: str, key: str) -> bool:
    is_whole = graph.lineage.joins(edition) and graph.holdings(edition)["en"].whole
    return is_whole and not _holds(graph, edition, key)


def _followed(graph: RuleGraph, edition: str, key: str) -> Citation:
    held, latest = _holds(graph, edition, key), graph.latest
    places = locate(graph, edition, key, latest) if held else _by_record(graph, edition, key)
    if not places:
        # Only lineage through whole texts can tell that a rule is gone.
        is_sure = held and edition < latest and graph.holdings(latest)["en"].whole
        return Citation(key, edition, Fate.GONE if is_sure else Fate.UNCHECKED)
    is_same = all(place.same for place in places) and _same_within(graph, edition, key, places[0])
    keys = tuple(place.key for place in places)
    # If the mentor's edition is the newer one, it is the library that is out of date.
    otherwise = Fate.UNCHECKED if edition > latest and not graph.is_primer else Fate.CHANGED
    return Citation(key, edition, Fate.CURRENT if is_same else otherwise, keys)


def _by_record(graph: RuleGraph, edition: str, key: str) -> tuple[Located, ...]:
    """The project knows the wordings of a few editions, even in a library that lacks them."""
    if not graph.book:
        return locate(graph, edition, key, graph.latest)
    return tuple(
        Located(now, note.status is Status.CURRENT)
        for now, note in section_notes(graph, graph.latest).items()
        if (note.era, note.key) == (edition, key)
    )


def _same_within(graph: RuleGraph, edition: str, key: str, place: Located) -> bool:
    """To cite a keyword or a section is to cite all the rules under its title."""
    if graph.book or graph.is_primer or edition == graph.latest:
        return True
    held = _holds(graph, edition, key)
    then = graph.lineage.fingerprints(edition) if held else recorded(edition)
    inner = [
        locate(graph, edition, k, graph.latest) for k in then if k != key and is_within(k, key)
    ]
    now = {k for k in graph.lineage.fingerprints(graph.latest) if is_within(k, place.key)}
    kept = {each.key for places in inner for each in places if each.same}
    return all(any(each.same for each in places) for places in inner) and now <= {place.key, *kept}
