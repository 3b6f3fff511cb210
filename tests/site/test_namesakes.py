"""A keyword or a counter is not told as another thing of the same name."""

import pytest

from arbitre.engine.citing.events import Event
from arbitre_site.language.narration import narrate

OX = {"object": "Ox"}


@pytest.mark.parametrize(
    ("kind", "english", "french"),
    [
        ("shield", "shield counter", "marqueur « bouclier »"),
        ("deathtouch", "deathtouch counter", "marqueur « contact mortel »"),
        ("first strike", "first strike counter", "marqueur « initiative »"),
        ("+1/+1", "+1/+1 counter", "marqueur +1/+1"),
    ],
)
def test_a_counter_is_told_by_its_kind(kind, english, french):
    event = Event("gets-counters", {"subject": OX, "amount": 1, "counter": kind}, (), "event")
    assert narrate(event, "en").endswith(f"1 {english}.")
    assert " ".join(narrate(event, "fr").split()).endswith(f"1 {french}.")


def test_a_keyword_is_not_told_as_the_variant_of_its_name():
    event = Event("evades", {"subject": OX, "keyword": "melee"}, (), "illegal")
    assert "a la mêlée" in narrate(event, "fr")
