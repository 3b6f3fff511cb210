"""An object's layers are told in both languages."""

import pytest

from arbitre.engine import era, run
from arbitre.engine.scenario.layer_account import LAYERS, REASONS
from arbitre.oracle.described import described_scenarios
from arbitre_site.language.narration import LANGUAGES, phrasebook
from arbitre_site.language.narration.layers import tell_layers


def told(scenario, name, language, **options):
    table = run(described_scenarios()[scenario], era()).frames[-1].table
    account = next(row["layers"] for row in table["objects"] if row["name"] == name)
    return account and tell_layers(account, language, **options)


def test_it_says_what_changed_and_why_an_effect_did_not_apply():
    printed, moon, lost = told("effect-waits-and-is-lost", "Mire", "en")
    assert printed["result"].startswith("Legendary land · colourless. It has “All lands are")
    assert (moon["heading"], moon["rule"], moon["source"]) == (
        "Layer 4: types",
        "613.1d",
        "Red Sky",
    )
    assert moon["result"].startswith("Its type line is now: Legendary land — Mountain. It loses")
    assert [why["rule"] for why in moon["why"]] == ["613.8b", "305.7"]
    assert (lost["applied"], lost["result"]) == (False, "This effect does not apply.")
    assert "Red Sky" in lost["why"][0]["text"]


def test_french_has_its_own_words_and_card_names():
    _, lost, sized = told("lost-ability-goes-on", "Angel", "fr", called={"Meekness": "Douceur"})
    assert (lost["source"], lost["result"]) == ("Douceur", "Il perd le vol.")
    assert (sized["result"], sized["why"][0]["rule"]) == ("Il devient 1/1.", "613.6")


def test_counters_are_named_as_the_source():
    steps = told("keyword-counter-timestamps", "Bear", "fr")
    assert steps[-1]["source"] == "2 marqueurs «\u00a0vol\u00a0»"


def test_an_untouched_object_has_no_account():
    assert told("effect-waits-and-is-lost", "Red Sky", "en") is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_layer_and_reason_has_words(language):
    keys = {*REASONS, *(f"layer-{name}" for name, _ in LAYERS.values())}
    assert keys <= set(phrasebook(language)["layers"])
