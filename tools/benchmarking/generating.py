"""Write made-up editions: `generating renumbering WAY TIMES OLD NEW`, `release LIBRARY NEW`."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, product
from pathlib import Path
from random import Random

from arbitre import open_graph

_LETTERS = ("", *"abcdefghijkmnpqrstuvwxyz")
_CITING = 0.3
_SYLLABLES = [consonant + vowel for consonant in "bdklmnprt" for vowel in "aio"]
_WORDS = ["".join(three) for three in product(_SYLLABLES, repeat=3)][::5]
_ZIPF = list(accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))
_CREDITS = "Credits\n\nNobody wrote these rules."

Place = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Shape:
    """By default 3,200 rules, the size of an edition of 2026."""

    sections: int = 80
    rules_in_a_section: int = 10
    subrules: int = 3
    sentences: int = 2
    near_copies: int = 1
    reworded: float = 0.2


# The ways of being so many times larger.
WAYS: dict[str, Callable[[int], Shape]] = {
    "more sections": lambda times: Shape(sections=80 * times),
    "one huge section": lambda times: Shape(1, rules_in_a_section=99 * times, subrules=24),
    "near copies, all reworded": lambda times: Shape(80 * times, near_copies=times, reworded=1),
    "longer rules": lambda times: Shape(sentences=2 * times),
}
_TINY = Shape(sections=2)


def renumbering(shape: Shape) -> tuple[str, str]:
    """Two rulebooks. In the second every section and rule has moved, and some are reworded."""
    random, sections = Random(0), shape.sections
    letters = _LETTERS[: shape.subrules + 1]

    def sentence(words: int) -> str:
        return " ".join(random.choices(_WORDS, cum_weights=_ZIPF, k=words)).capitalize()

    def passage() -> str:
        return " ".join(f"{sentence(random.randint(8, 30))}." for _ in range(shape.sentences))

    places = list(product(range(sections), range(shape.rules_in_a_section)))
    titles = [sentence(3) for _ in range(sections)]
    keys = list(product(places, letters))
    texts = [passage() for _ in range(len(keys) // shape.near_copies)]
    texts += [f"{text[:-1]} {sentence(2).lower()}." for text in texts * (shape.near_copies - 1)]
    old = dict(zip(keys, texts, strict=True))
    new = {
        key: f"{sentence(4)} {text.split(' ', 3)[3]}" if random.random() < shape.reworded else text
        for key, text in old.items()
    }
    cited = {key: random.choice(places) for key in old if random.random() < _CITING}

    def book(texts: dict[tuple[Place, str], str], *, moved: bool) -> Iterator[str]:
        def number(place: Place) -> tuple[int, int]:
            # Reversed as well as shifted, so that no rule keeps the neighbour before it.
            rule = shape.rules_in_a_section - place[1] if moved else place[1] + 1
            return 100 + (place[0] + moved * sections // 2) % sections, rule

        for place in sorted(places, key=number):
            section, rule = number(place)
            if rule == 1:
                yield f"{section}. {titles[place[0]]}"
            for letter in letters:
                target = cited.get((place, letter))
                pointer = " See rule {}.{}.".format(*number(target)) if target else ""
                yield f"{section}.{rule}{letter} {texts[place, letter]}{pointer}"
        yield _CREDITS

    return "\n\n".join(book(old, moved=False)), "\n\n".join(book(new, moved=True))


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
    texts: tuple[str, ...]
    if kind == "renumbering":
        times, paths = int(paths[0]), paths[1:]
        texts = renumbering(WAYS[source](times) if times else _TINY)
    else:
        texts = ("\n\n".join(release(source)),)
    for path, text in zip(paths, texts, strict=True):
        Path(path).write_text(text, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
