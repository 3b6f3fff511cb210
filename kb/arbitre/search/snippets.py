"""The part of a passage that shows why it was found. Mirrored by `snippets.js`."""

from dataclasses import dataclass

from arbitre.search.analysis import Word
from arbitre.search.index import Place, Scope


@dataclass(frozen=True, slots=True)
class Piece:
    """Plain text, to be highlighted or not."""

    text: str
    match: bool


def snippet(scope: Scope, place: Place, positions: set[int]) -> tuple[Piece, ...]:
    """The window of words that holds the most different matches, the earliest among equals.

    A ruling gives its whole answer, since half of one could mislead.
    """
    passage = place.passage
    text = scope.store.text(passage).replace("\n", " ")
    rules = scope.analyzer.language(scope.shapes[passage].language)
    words = scope.analyzer.words(text)
    indexed = [at for at, word in enumerate(words) if word.text not in rules.stop]
    marked = [at for position, at in enumerate(indexed) if position in positions]
    marked = [at for at in marked if not rules.is_weak(words[at].text)] or marked
    if place.kind == "ruling":
        cursor = scope.store.text(passage).index("\n") + 1
        return _pieces(text, [words[at] for at in marked if words[at].start >= cursor], cursor)
    width, lead = scope.weights["snippet_words"], scope.weights["snippet_lead"]
    starts = [0, *(max(0, min(at - lead, len(words) - width)) for at in marked[:width])]
    first = max(starts, key=lambda s: len({words[at].text for at in marked if s <= at < s + width}))
    if first + width < len(words):
        text = text[: words[first + width - 1].end] + " …"
    shown = [words[at] for at in marked if first <= at < first + width]
    opening = (Piece("… ", False),) if first else ()
    return opening + _pieces(text, shown, words[first].start if first else 0)


def _pieces(text: str, marked: list[Word], cursor: int) -> tuple[Piece, ...]:
    pieces = []
    for word in marked:
        pieces += [
            Piece(text[cursor : word.start], False),
            Piece(text[word.start : word.end], True),
        ]
        cursor = word.end
    return tuple(piece for piece in [*pieces, Piece(text[cursor:], False)] if piece.text)
