"""What `add` and `fetch` say of a file of cards or rulings."""

from collections.abc import Iterator

from arbitre_corpus.cards.adding import CardAddition
from arbitre_corpus.cards.store import CardSource, CardStore


def addition_lines(store: CardStore, additions: list[CardAddition]) -> Iterator[str]:
    """Each file with what it replaced, then what the library still lacks."""
    for addition in additions:
        yield f"{'Added' if addition.changed else 'Already held:'} {_described(addition.source)}"
        yield from (f"  It replaces {_described(source)}" for source in addition.replaced)
        if addition.skipped:
            yield (
                f"  Left out: {addition.skipped:,} tokens, art cards, "
                "remarks of Scryfall's own or rulings that name no card"
            )
    if additions and not store.has_cards():
        yield "Rulings show once their cards are added: `arbitre add` Scryfall's Oracle Cards."
    elif additions and not any(source.rulings for source in store.sources()):
        yield "These cards have no rulings: `arbitre add` Scryfall's file of rulings."


def addition_as_json(addition: CardAddition) -> dict[str, object]:
    """The same as data."""
    return addition.source._asdict() | {
        "changed": addition.changed,
        "replaced": [source.name for source in addition.replaced],
        "skipped": addition.skipped,
    }


def _described(source: CardSource) -> str:
    cards = f"{source.cards:,} cards, {source.french:,} with French, " if source.cards else ""
    return f"{source.name} ({cards}{source.rulings:,} rulings)"
