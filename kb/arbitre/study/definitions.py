"""Cards that ask which term a definition is of, for the primer's exam papers."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from arbitre.study.cards import BLANK, Card, Kind, Text
from arbitre.study.glossary import glossary_cards
from arbitre.study.hiding import without_name
from arbitre.study.material import Material
from arbitre_corpus.numbers import chapter_of

_COMMON_USES = 12
"""A word of so many definitions, such as "token", tells nothing of the term that holds it."""
_PLAUSIBLE, _DEFENSIBLE = 0.22, 0.75
"""A wrong term's definition is this much like the right one's, at least and at most."""


def definition_cards(material: Material) -> Iterator[Card]:
    """One for each term that others could be taken for. The rules have marked cards enough."""
    if not material.graph.is_primer:
        return
    defined = {card: card.answer for card in glossary_cards(material) if card.answer}
    uses = Counter(w for text in defined.values() for w in _words(f"{text.english} {text.french}"))

    def hidden(text: str, *terms: str) -> str:
        names = [name for term in terms for name in term.split(", ")]
        rare = [
            word for word in _words(" ".join(terms)) if len(word) > 3 and uses[word] < _COMMON_USES
        ]
        return without_name(text, names, rare)

    for card, definition in defined.items():
        term = card.prompt
        english = hidden(definition.english, term.english)
        french = hidden(definition.french, term.english, term.french)
        rivals = tuple(islice(_rivals(material, card, defined), 3))
        if len(rivals) >= 2 and max(english.count(BLANK), french.count(BLANK)) <= 1:
            prompt = Text(english, french)
            yield Card(Kind.TERM, card.subject, card.key, prompt, (), (term, *rivals), definition)


def _rivals(material: Material, card: Card, defined: Mapping[Card, Text]) -> Iterator[Text]:
    """Terms of the same chapter, likeliest first. One that names this one could be defended."""
    own, name = defined[card].english, card.prompt.english.casefold()
    likeness = {
        other: material.vocabulary.similarity(own, text.english)
        for other, text in defined.items()
        if chapter_of(other.key) == chapter_of(card.key)
    }
    for other in sorted(likeness, key=likeness.__getitem__, reverse=True):
        rival = other.prompt.english.casefold()
        if (
            _PLAUSIBLE <= likeness[other] <= _DEFENSIBLE
            and rival not in f"{name} {own.casefold()}"
            and name not in f"{rival} {defined[other].english.casefold()}"
            and other.prompt.french != card.prompt.french
            # "Respond" and "In Response To" are one idea.
            and not any(a != b and a[:6] == b[:6] for a in _words(name) for b in _words(rival))
        ):
            yield other.prompt


def _words(text: str) -> list[str]:
    return sorted(set(re.findall(r"\w+", text.casefold())))
