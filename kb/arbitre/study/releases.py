"""Cards on what a recent release changed."""

import re
from collections.abc import Iterator
from itertools import pairwise

from arbitre.diff.swaps import swaps_between
from arbitre.diff.words import Piece, diff_words
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import Change
from arbitre.study.cards import BLANK, Card, Kind, Text
from arbitre.study.material import Material
from arbitre.study.outcomes import outcome_start, stands_alone
from arbitre.study.sentences import statements
from arbitre.text.similarity import words_of
from arbitre.vocabulary.termbase import term_for
from arbitre_corpus import catalogue

_RELEASES = 18
"""About three years."""
_LONGEST_RULE = 750
_FEWEST_NEW_WORDS = 2
_LONGEST_INSERTION = 110
# A card's name or a set's, a count of such things, and a longer list, change no ruling.
_CATALOGUE = re.compile(r"[™®]|\.com|for example|such as|(?:, [^,]{1,25}){6}", re.IGNORECASE)
# An edit that ends on one of these has been cut out of the middle of a phrase.
_MID_PHRASE = re.compile(r"\b(?:an?|the|that|or|and)\s*$")


def change_cards(material: Material) -> Iterator[Card]:
    """One for each rule whose present wording is new, or came from a single edit of substance.

    An edit that was made to several rules is asked once.
    """
    asked = set()
    for release, key, old in _last_changes(material.graph):
        before, after = (" ".join(statements(t)) for t in (old, material.edition.text_of(key)))
        if len(after) > _LONGEST_RULE or _CATALOGUE.search(after):
            continue
        pieces = diff_words(before, after)
        blanked = _blanked(material, pieces, before)
        if blanked and (answer := words_of(blanked[1])) not in asked:
            asked.add(answer)
            yield Card(
                Kind.CHANGE, key, key, Text(blanked[0]), (key,), release=release, changes=pieces
            )


def _last_changes(graph: RuleGraph) -> Iterator[tuple[str, str, str]]:
    """Each release, a rule that still reads as it left it, and the text before: none if new."""
    lineage = graph.lineage
    latest = lineage.fingerprints(graph.latest)
    for old, new in pairwise(lineage.routes.chain[-_RELEASES - 1 :]):
        # With an edition missing in between, nothing tells which release made a change.
        if graph.is_primer or catalogue.between(old, new):
            continue
        step = lineage.step(old, new)
        reworded = [
            link
            for link, changes in step.edges.items()
            if Change.REWORDED in changes and {Change.SPLIT, Change.MERGED}.isdisjoint(changes)
        ]
        for source, key in (*reworded, *(("", key) for key in sorted(step.added))):
            heirs = lineage.reach(new, key, graph.latest)
            if (
                len(heirs) != 1
                or latest[heirs[0]].wording != lineage.fingerprints(new)[key].wording
            ):
                continue
            before = graph.edition(old).text_of(source) if source else ""
            if not before or not swaps_between(before, graph.edition().text_of(heirs[0])):
                yield new, heirs[0], before


def _blanked(material: Material, pieces: tuple[Piece, ...], before: str) -> tuple[str, str] | None:
    """The new text with a blank in its one insertion, and the words that go there."""
    inserted = [piece.text for piece in pieces if piece.kind == "inserted"]
    if len(inserted) != 1 or len(pieces) > 4:
        return None
    edit = inserted[0].strip()
    if edit[:1].isupper() and edit.endswith("."):
        # Nothing points to a whole missing sentence, so its condition stays as the cue.
        start = outcome_start(edit) if len(statements(edit)) == 1 else 0
        hidden = edit[start:-1] if start and (before or stands_alone(edit)) else ""
    else:
        hidden = edit if before and _is_a_telling_phrase(material, edit, before) else ""
    if not hidden:
        return None
    shown = {"deleted": "", "inserted": BLANK.join(inserted[0].rsplit(hidden, 1))}
    return "".join(shown.get(piece.kind, piece.text) for piece in pieces), hidden


def _is_a_telling_phrase(material: Material, edit: str, before: str) -> bool:
    if not edit[:1].isalpha() or ". " in edit or _MID_PHRASE.search(edit):
        return False
    # An edit that brings no new word says the same thing in another way.
    new_words = {word for word in set(words_of(edit)) - set(words_of(before)) if len(word) > 3}
    names_a_term = any(
        _is_a_term(material, word) for word in edit.split() if new_words & set(words_of(word))
    )
    is_short = len(edit) <= min(_LONGEST_INSERTION, len(before))
    return is_short and (names_a_term or len(new_words) >= _FEWEST_NEW_WORDS)


def _is_a_term(material: Material, word: str) -> bool:
    term = term_for(word, "glossary")
    return term is not None and "glossary" in term.kinds and not material.is_everyday(word)
