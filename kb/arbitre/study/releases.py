"""Cards on what a recent release changed."""

import re
from collections.abc import Iterator
from itertools import pairwise

from arbitre.diff import Difference, diff_editions
from arbitre.diff.words import Piece, diff_words
from arbitre.lineage.similarity import words_of
from arbitre.study.cards import BLANK, Card, Kind, Text
from arbitre.study.material import Material, statements
from arbitre.wording import wording_of

RELEASES = 18
"""About three years."""
_LONGEST_RULE = 750
_FEWEST_NEW_WORDS = 2
# A card's name or a set's, a count of such things, and a longer list, change no ruling.
_CATALOGUE = re.compile(r"[™®]|\.com|for example|such as|(?:, [^,]{1,25}){6}", re.IGNORECASE)
# An edit that ends on one of these has been cut out of the middle of a phrase.
_MID_PHRASE = re.compile(r"\b(?:an?|the|that|or|and)\s*$")


def change_cards(material: Material) -> Iterator[Card]:
    """One for each rule whose present wording came from a single edit of substance.

    An edit that was made to several rules is asked once.
    """
    asked = set()
    graph = material.graph
    latest = graph.lineage.fingerprints(graph.latest)
    for old, new in pairwise(graph.lineage.routes.chain[-RELEASES - 1 :]):
        for found in diff_editions(graph, old, new).substantive:
            if found.kind != "rule" or not len(found.old) == len(found.new) == 1 or found.moved:
                continue
            heirs = graph.lineage.reach(new, found.new[0], graph.latest)
            is_current = len(heirs) == 1 and latest[heirs[0]].wording == wording_of(found.new_text)
            if is_current and (pieces := _single_edit(found)):
                edit = next(piece.text for piece in pieces if piece.kind == "inserted")
                if edit in asked:
                    continue
                asked.add(edit)
                prompt = Text("".join(p.text if p.kind == "same" else _gap(p) for p in pieces))
                yield Card(
                    Kind.CHANGE, heirs[0], heirs[0], prompt, heirs, release=new, changes=pieces
                )


def _single_edit(found: Difference) -> tuple[Piece, ...]:
    before, after = (" ".join(statements(text)) for text in (found.old_text, found.new_text))
    pieces = diff_words(before, after)
    inserted = [piece.text for piece in pieces if piece.kind == "inserted"]
    kept = sum(len(piece.text) for piece in pieces if piece.kind == "same")
    if len(inserted) != 1 or len(pieces) > 4 or len(after) > _LONGEST_RULE or kept < len(after) / 3:
        return ()
    if not inserted[0].lstrip()[:1].isalpha() or _MID_PHRASE.search(inserted[0]):
        return ()
    # An edit that brings no new word says the same thing in another way.
    new_words = {
        word for word in set(words_of(inserted[0])) - set(words_of(before)) if len(word) > 3
    }
    return pieces if len(new_words) >= _FEWEST_NEW_WORDS and not _CATALOGUE.search(after) else ()


def _gap(piece: Piece) -> str:
    if piece.kind == "deleted":
        return ""
    return " " * piece.text.startswith(" ") + BLANK + " " * piece.text.endswith(" ")
