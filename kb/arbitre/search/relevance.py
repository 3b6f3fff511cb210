"""How early a common ruling may stand among the hits. Mirrored by `relevance.js`.

Its answer often opens with a yes or a no, which misleads if the question was another.
"""

from collections.abc import Mapping

from arbitre.search.index import Scope


def with_rulings_held_back(
    scope: Scope, keys: list[str], likeness: Mapping[str, float], *, has_cards: bool
) -> list[str]:
    """`likeness` has the rulings among `keys`.

    One leads only if it is the question asked. It follows the first hit if it is near the question
    and rests on one of the first rules. Any other comes later or, beside cards, not at all.
    """
    weights = scope.weights
    others = [key for key in keys if key not in likeness]
    first_rules = others[: weights["first_rules"]]
    places: dict[str, float] = {}
    passed = 0
    for key in keys:
        if key not in likeness:
            passed += 1
            places[key] = passed - 0.5
        elif likeness[key] >= weights["same_question"] and not has_cards:
            places[key] = passed
        elif likeness[key] >= weights["near_question"] and scope.texts[key][0].rule in first_rules:
            places[key] = max(passed, 1)
        elif not has_cards:
            places[key] = max(passed, weights["before_far_ruling"])
    return sorted(places, key=places.__getitem__)
