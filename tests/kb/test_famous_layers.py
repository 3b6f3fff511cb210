"""The interactions that judges are asked about most, played with the real cards."""

import json

import pytest

import arbitre

FROG = ["Tarmogoyf", {"card": "Turn to Frog"}, {"card": "Forest", "zone": "graveyard"}]
GOYF = [
    "Tarmogoyf",
    {"card": "Shock", "zone": "graveyard"},
    {"card": "Dryad Arbor", "zone": "graveyard"},
]


def final(graph, cards, more=""):
    entries = ({"card": each} if isinstance(each, str) else each for each in cards)
    rows = (", ".join(f"{key} = {json.dumps(value)}" for key, value in e.items()) for e in entries)
    listed = ", ".join(f"{{ {row}, seat = 1 }}" for row in rows)
    run = arbitre.play(graph, f"version = 2\ncards = [{listed}]\n{more}")
    assert run.stop is None
    return {row["label"]: row for row in run.as_json()["final"]["objects"]}


@pytest.mark.parametrize(
    ("cards", "name", "fact", "value"),
    [
        (["Humility", "Opalescence"], "Humility", "size", [4, 4]),
        (["Opalescence", "Humility"], "Humility", "size", [1, 1]),
        (["Opalescence", "Humility", "Opalescence"], "Opalescence", "size", [4, 4]),
        (["Opalescence", "Humility", "Opalescence"], "Opalescence#2", "size", [1, 1]),
        (
            ["Urborg, Tomb of Yawgmoth", "Blood Moon", "Forest"],
            "Forest",
            "types",
            ["basic", "land", "forest"],
        ),
        (["Humility", "Magus of the Moon", "Bayou"], "Bayou", "types", ["land", "mountain"]),
        (["March of the Machines", "Mycosynth Lattice", "Forest"], "Forest", "zone", "graveyard"),
        (["March of the Machines", "Mycosynth Lattice"], "March of the Machines", "size", [4, 4]),
        (["Forest", "Hivestone", "Megantic Sliver", "Life and Limb"], "Forest", "size", [4, 4]),
        (
            ["Ashaya, Soul of the Wild", "Glorious Anthem", "Blood Moon"],
            "Ashaya, Soul of the Wild",
            "size",
            [1, 1],
        ),
        (["Humility", "Glorious Anthem", "Serra Angel"], "Serra Angel", "size", [2, 2]),
        (["Painter's Servant", "Humility", "Forest"], "Forest", "colors", ["blue"]),
        (
            ["Yixlid Jailer", {"card": "Wonder", "zone": "graveyard"}, "Island"],
            "Yixlid Jailer",
            "keywords",
            [],
        ),
        (
            ["Coat of Arms", "Grizzly Bears", "Woodland Changeling", "Llanowar Elves"],
            "Woodland Changeling",
            "size",
            [4, 4],
        ),
        (GOYF, "Tarmogoyf", "size", [3, 4]),
        ([*GOYF, "Dress Down"], "Tarmogoyf", "size", [0, 1]),
        ([*GOYF, "Clone"], "Clone", "size", [3, 4]),
    ],
)
def test_a_table(graph_with_cards, cards, name, fact, value):
    assert final(graph_with_cards, cards, 'answers = { 1 = ["blue", "yes"] }')[name][fact] == value


def test_a_frog_is_one_by_one_whatever_defined_its_size(graph_with_cards):
    steps = 'steps = [{ cast = "Turn to Frog", targets = ["Tarmogoyf"] }, { resolve = "all" }]'
    frog = final(graph_with_cards, FROG, steps)["Tarmogoyf"]
    assert (frog["size"], frog["types"], frog["colors"]) == ([1, 1], ["creature", "frog"], ["blue"])
