"""Write made-up editions: `generating renumbering SECTIONS OLD NEW`, `release LIBRARY NEW`."""

import sys
from collections.abc import Iterator
from itertools import accumulate, product
from pathlib import Path
from random import Random

from arbitre import open_graph

# Eighty such sections make 3,200 rules, the size of an edition of 2026.
_RULES_IN_A_SECTION, _LETTERS = 10, ("", "a", "b", "c")
_REWORDED, _CITING = 0.2, 0.3
_SYLLABLES = [consonant + vowel for consonant in "bdklmnprt" for vowel in "aio"]
_WORDS = ["".join(three) for three in product(_SYLLABLES, repeat=3)][::5]
_ZIPF = list(accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))
_CREDITS = "Credits\n\nNobody wrote these rules."

Place = tuple[int, int]


def renumbering(sections: int) -> tuple[str, str]:
    """Two rulebooks. In the second every section and rule has moved, and a fifth are reworded."""
    random = Random(0)

    def sentence(words: int) -> str:
        return " ".join(random.choices(_WORDS, cum_weights=_ZIPF, k=words)).capitalize()

    places = list(product(range(sections), range(_RULES_IN_A_SECTION)))
    titles = [sentence(3) for _ in range(sections)]
    old = {
        (place, letter): f"{sentence(random.randint(8, 30))}. {sentence(random.randint(8, 30))}."
        for place in places
        for letter in _LETTERS
    }
    new = {
        key: f"{sentence(4)} {text.split(' ', 3)[3]}" if random.random() < _REWORDED else text
        for key, text in old.items()
    }
    cited = {key: random.choice(places) for key in old if random.random() < _CITING}

    def book(texts: dict[tuple[Place, str], str], shift: int) -> Iterator[str]:
        def number(place: Place) -> tuple[int, int]:
            # Reversed as well as shifted, so that no rule keeps the neighbour before it.
            rule = _RULES_IN_A_SECTION - place[1] if shift else place[1] + 1
            return 100 + (place[0] + shift) % sections, rule

        for place in sorted(places, key=number):
            section, rule = number(place)
            if rule == 1:
                yield f"{section}. {titles[place[0]]}"
            for letter in _LETTERS:
                target = cited.get((place, letter))
                pointer = " See rule {}.{}.".format(*number(target)) if target else ""
                yield f"{section}.{rule}{letter} {texts[place, letter]}{pointer}"
        yield _CREDITS

    return "\n\n".join(book(old, 0)), "\n\n".join(book(new, sections // 2))


def release(library: str) -> Iterator[str]:
    """The paragraphs of the library's latest edition, with one rule in fifty reworded."""
    edition = open_graph(library).edition()
    for index, key in enumerate(edition.keys):
        is_reworded = index % 50 == 0 and key in edition.rules and edition.text_of(key)[-1] == "."
        yield f"{key}. {edition.text_of(key)}{' This is new.' * is_reworded}"
        yield from (f"Example: {example}" for example in edition.examples_of(key))
    yield "Glossary"
    yield from (f"{entry.term}\n{entry.definition}" for entry in edition.document.glossary)
    yield _CREDITS


def main(kind: str, source: str, *paths: str) -> None:
    texts = renumbering(int(source)) if kind == "renumbering" else ["\n\n".join(release(source))]
    for path, text in zip(paths, texts, strict=True):
        Path(path).write_text(text, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
