"""Comparing files that are not in the library, with each other or with its editions."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from arbitre.diff.editions import diff_editions, diff_ends, end_of
from arbitre.diff.findings import EditionDiff
from arbitre.diff.rules import End
from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import fingerprints_of
from arbitre.lineage.records import Side, read_step, record_step
from arbitre.lineage.step import Step
from arbitre.text.missing_releases import missing_between
from arbitre_corpus.errors import ArbitreError


def end_in_file(path: Path) -> End:
    """A file's text, in English if it shows several languages. Nothing is stored."""
    from arbitre_corpus.reading import read_file

    edition = Edition(min(read_file(path), key=lambda document: document.language != "en"))
    return End(edition, fingerprints_of(edition))


def diff_texts(graph: RuleGraph, old: End, new: End) -> EditionDiff:
    """Lineage passes through the library's editions that lie between the two dates."""
    books = [end.edition.document.book.upper() or "rules" for end in (old, new)]
    if books[0] != books[1]:
        raise ArbitreError(
            "One text is of the {} and the other of the {}: compare two of one document.".format(
                *books
            )
        )
    languages = [end.edition.document.language for end in (old, new)]
    if languages[0] != languages[1]:
        raise ArbitreError(
            "One text is in {} and the other in {}: compare two in one language.".format(*languages)
        )
    first, last = old.edition.id, new.edition.id
    is_dated_english = first and last and languages[0] == "en"
    if not is_dated_english or (graph.is_primer and not _is_held(graph, old)):
        return diff_ends(old, new, [_aligned(old, new)])
    if first == last:
        same = old.prints == new.prints
        return diff_ends(old, new, [] if same else [_aligned(old, new)])
    route = graph.lineage.routes.between(first, last)
    foreign = {end.edition.id: end for end in (old, new) if not _is_held(graph, end)}
    if not foreign:
        return diff_editions(graph, first, last)
    steps = (
        _aligned(*(foreign.get(stop) or end_of(graph, stop) for stop in leg))
        if foreign.keys() & leg
        else graph.lineage.step(*leg)
        for leg in pairwise(route)
    )
    return replace(
        diff_ends(old, new, steps), missing=missing_between(route, first, last, graph.book)
    )


def _is_held(graph: RuleGraph, end: End) -> bool:
    edition = end.edition.id
    return graph.lineage.joins(edition) and graph.lineage.fingerprints(edition) == end.prints


def _aligned(old: End, new: End) -> Step:
    from arbitre.lineage.aligner.align import align

    before, after = (Side(end.prints, end.edition.document.extent) for end in (old, new))
    record = record_step(before, after, align(old.edition, new.edition))
    return read_step(old.edition.id, new.edition.id, record)
