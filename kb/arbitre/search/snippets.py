"""The part of a passage that shows why it was found. Mirrored by `snippets.js`."""

from dataclasses import dataclass

from arbitre.search.index import Scope


@dataclass(frozen=True, slots=True)
class Piece:
    """Plain text, to be highlighted or not."""

    text: str
    match: bool


def snippet(scope: Scope, passage: int, positions: set[int]) -> tuple[Piece, ...]:
    """The window of words that holds the most different matches, the earliest among equals."""
    text = scope.store.text(passage).replace("\n", " ")
    stop = scope.analyzer.language(scope.shapes[passage].language).stop
    words = scope.analyzer.words(text)
    indexed = [at for at, word in enumerate(words) if word.text not in stop]
    marked = [at for position, at in enumerate(indexed) if position in positions]
    width, lead = scope.weights["snippet_words"], scope.weights["snippet_lead"]
    starts = [0, *(max(0, min(at - lead, len(words) - width)) for at in marked[:width])]
    first = max(starts, key=lambda s: len({words[at].text for at in marked if s <= at < s + width}))
    cut = first + width < len(words)
    cursor = words[first].start if first else 0
    pieces = [Piece("… " if first else "", False)]
    for word in (words[at] for at in marked if first <= at < first + width):
        pieces += [
            Piece(text[cursor : word.start], False),
            Piece(text[word.start : word.end], True),
        ]
        cursor = word.end
    ending = text[cursor : words[first + width - 1].end] + " …" if cut else text[cursor:]
    return tuple(piece for piece in [*pieces, Piece(ending, False)] if piece.text)
