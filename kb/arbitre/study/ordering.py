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
        places = {}
        for cue, *labels in sequence["steps"]:
            for index, key in enumerate(keys):
                if found := re.search(cue, rules[key].text):
                    places[index, found.start()] = _text(*labels)
                    break
        if len(places) >= _FEWEST_STEPS:
            deciding = tuple(keys[index] for index in sorted({index for index, _ in places}))
            steps = tuple(places[place] for place in sorted(places))
            yield Card(Kind.ORDER, name, top, _text(*sequence["title"]), deciding, steps)


def _text(english: str, french: str) -> Text:
    return Text(typeset(english, "en"), typeset(french, "fr"))
