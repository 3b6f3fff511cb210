"""Finding every glossary term in the rules of an edition, with spaCy."""

from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre_corpus import glossary
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest


class Mention(NamedTuple):
    """A glossary entry's head, as a span over a rule's text."""

    start: int
    end: int
    term: str


def mentions_in(graph: RuleGraph, edition: str) -> dict[str, list[Mention]]:
    """Mentions by rule key. They are cached because loading spaCy takes seconds."""
    if not graph.lineage.joins(edition):
        return {}
    stored = graph.corpus.cache.remember(
        f"terms/{edition}",
        digest_of(code_digest(__name__), graph.lineage.version(edition)),
        lambda: _tag(graph.edition(edition)),
    )
    return {key: [Mention(*found) for found in mentions] for key, mentions in stored.items()}


def _tag(edition: Edition) -> dict[str, list[Mention]]:
    import spacy
    from spacy.matcher import PhraseMatcher
    from spacy.util import filter_spans

    english = spacy.blank("en")
    matcher = PhraseMatcher(english.vocab, attr="LOWER")
    for form, term in _forms(edition).items():
        matcher.add(term, [english.make_doc(form)])
    return {
        key: [
            Mention(span.start_char, span.end_char, span.label_)
            for span in filter_spans(matcher(english.make_doc(rule.text), as_spans=True))
        ]
        for key, rule in edition.rules.items()
    }


def _forms(edition: Edition) -> dict[str, str]:
    listed = files(__package__).joinpath("everyday.txt").read_text("utf-8").lower()
    everyday = set(listed.splitlines())
    heads = {
        name.lower(): entry.term
        for entry in edition.document.glossary
        # An obsolete term's words ("in play", "summon") mean something else in today's text.
        if "obsolete" not in entry.term.lower()
        for name in glossary.names(entry)
        if name.lower() not in everyday
    }
    return {plural: term for name, term in heads.items() for plural in _plurals(name)} | heads


def _plurals(name: str) -> Iterator[str]:
    yield name + ("es" if name.endswith(("s", "ch", "sh")) else "s")
    if name.endswith("y"):
        yield name[:-1] + "ies"
