"""Everything that `arbitre card` says of a card."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from arbitre.cards.governing import Ground
from arbitre.cards.lookup import Found, Match, find_card
from arbitre_corpus.cards.model import Card, Face
from arbitre_corpus.cards.store import NO_CARDS, CardStore
from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.terminal import warn

_NAMED_CARDS = 8


def one_card(store: CardStore, typed: str) -> Found:
    """The card that a name means, with a warning unless that is certain."""
    if not store.has_cards():
        raise ArbitreError(NO_CARDS)
    found = find_card(store, typed)
    if found.match is Match.NONE:
        raise ArbitreError(f"The library has no card named {typed}, nor one with a name like it.")
    if found.match is Match.AMBIGUOUS:
        raise ArbitreError(f"{typed} could be several cards: {_listed(found.others)}.")
    if found.match is Match.GUESS:
        warn(f"The library has no card named {typed}, so this is a guess: {found.card}.")
    if found.others:
        warn(f"{typed} could also mean: {_listed(found.others)}.")
    return found


def card_sheet(card: Card, found: Found, grounds: list[Ground]) -> dict[str, object]:
    """The sheet as JSON."""
    return {
        "name": card.name,
        "match": found.match,
        "others": found.others,
        "namesakes": card.namesakes,
        "layout": card.layout,
        "faces": list(map(_face, card.faces)),
        "rulings": [ruling._asdict() for ruling in card.rulings],
        "rules": list(dict.fromkeys(key for ground in grounds for key in ground.rules)),
        "grounds": [ground._asdict() for ground in grounds],
        "unread": _unread(card),
    }


def card_lines(card: Card, grounds: list[Ground], edition: str, language: str) -> Iterator[str]:
    """The sheet for a terminal."""
    from arbitre_site.language.grounds import ground_in_words
    from arbitre_site.language.strings import Strings

    for face in card.faces:
        yield from filter(None, (f"{face.name}  {face.cost}".strip(), face.type, face.text))
        yield from filter(None, [face.stats])
        if any(face.french):
            yield "[fr] As once printed, which is not Oracle text:"
            yield indent("\n".join(filter(None, face.french)), "  ")
        yield ""
    if card.namesakes:
        yield f"Other cards of this name, with other text, are not shown: {card.namesakes}.\n"
    if unread := _unread(card):
        yield "The engine cannot read"
        yield from (f"  {sentence}" for sentence in unread)
        yield ""
    if card.rulings:
        yield "Rulings"
        yield from (f"  {ruling.date}  {ruling.text}" for ruling in card.rulings)
        yield ""
    yield f"Rules of edition {edition}, found by the card's wording"
    t = Strings(language)
    yield from (f"  {', '.join(each.rules):<22} {ground_in_words(each, t)}" for each in grounds)


def _unread(card: Card) -> tuple[str, ...]:
    from arbitre.oracle.compiling import compiled

    return compiled(card).unread


def _face(face: Face) -> dict[str, object]:
    french = {part: words or None for part, words in face.french._asdict().items()}
    return face._asdict() | {"french": french}


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _NAMED_CARDS
    return "; ".join(names[:_NAMED_CARDS]) + (f"; and {more} more" if more > 0 else "")
