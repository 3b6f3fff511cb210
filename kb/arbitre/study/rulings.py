"""Cards on the questions that players ask every week."""

from collections.abc import Iterator

from arbitre.binding.rulings import rulings_in
from arbitre.study.cards import Card, Kind, Text
from arbitre.study.material import Material


def ruling_cards(material: Material) -> Iterator[Card]:
    """Recall the answer to each common ruling, unless one of its rules has changed since."""
    for found in rulings_in(material.graph, material.edition.id):
        if not found.changed:
            ruling = found.ruling
            question, answer = (Text(t["en"], t["fr"]) for t in (ruling.question, ruling.answer))
            yield Card(Kind.RULING, ruling.id, found.keys[0], question, found.keys, answer=answer)
