"""Cards on the order of a procedure's steps."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from arbitre.study.cards import Card, Kind, Text
from arbitre.study.material import Material
from arbitre_corpus.numbers import is_within
from arbitre_corpus.primer.typeset import typeset

_FEWEST_STEPS = 3


def order_cards(material: Material) -> Iterator[Card]:
    """One for each procedure whose steps the edition's text shows."""
    source = (Path(__file__).with_name("data") / "sequences.toml").read_text("utf-8")
    rules = material.edition.rules
    for name, sequence in tomllib.loads(source).items():
        if not (top := material.key_named(sequence["rule"])):
            continue
        keys = [key for key in rules if key.startswith(top) and is_within(key, top)]
        steps, deciding = _placed(material, keys, sequence["steps"])
        if material.graph.is_primer:
            # The cues are the rules' own words, which a note may use in another order.
            steps = tuple(_text(*labels) for _, *labels in sequence["steps"])
            deciding = tuple(material.edition.children(top)) or (top,)
        if len(steps) >= _FEWEST_STEPS:
            yield Card(Kind.ORDER, name, top, _text(*sequence["title"]), deciding, steps)


def _placed(
    material: Material, keys: list[str], steps: list[list[str]]
) -> tuple[tuple[Text, ...], tuple[str, ...]]:
    """The steps that these rules show, in their order, and the rules that show them."""
    places = {}
    for cue, *labels in steps:
        for index, key in enumerate(keys):
            if found := re.search(cue, material.edition.text_of(key)):
                places[index, found.start()] = _text(*labels)
                break
    deciding = tuple(keys[index] for index in sorted({index for index, _ in places}))
    return tuple(places[place] for place in sorted(places)), deciding


def _text(english: str, french: str) -> Text:
    return Text(typeset(english, "en"), typeset(french, "fr"))
