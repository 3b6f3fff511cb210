"""What only a real card can print: no mana cost at all, or a loyalty of X."""

import arbitre


def cast(graph, name, more=""):
    return arbitre.play(
        graph,
        f"""version = 2
        opens = "main"
        cards = [{{ card = "{name}", seat = 1, zone = "hand" }}]
        steps = [{{ cast = "{name}" }}, {{ resolve = "all" }}]
        {more}""",
    )


def test_a_card_with_no_mana_cost_is_not_cast_even_when_mana_is_free(graph_with_cards):
    assert cast(graph_with_cards, "Lotus Bloom").stop.kind == "unpayable"
    assert cast(graph_with_cards, "Ornithopter").stop is None


def test_a_loyalty_of_x_is_the_x_of_the_spell(graph_with_cards):
    run = cast(graph_with_cards, "Nissa, Steward of Elements", 'answers = { 1 = ["X=3"] }')
    assert run.as_json()["final"]["objects"][0]["counters"] == {"loyalty": 3}
