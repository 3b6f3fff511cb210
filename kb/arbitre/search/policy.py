"""The sections of policy that answer a query, if it is on policy. Mirrored by `policy.js`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from arbitre.search.index import Scope
from arbitre.search.scoring import rounded
from arbitre.search.sections import by_best_passages, favouring_calls, section_scores
from arbitre.search.showing import Ranked, shown
from arbitre.search.subject import (
    asked_of,
    by_its_matches,
    by_its_signs,
    by_its_words,
    is_at_regular,
    points_to_a_rule,
)
from arbitre.text.typed_sections import typed_section
from arbitre_corpus.numbers import is_within, order


class Sections(NamedTuple):
    """Best first."""

    found: list[Ranked]
    after: Sequence[int] = ()
    """For each, so many hits of the rules come before it."""
    is_all: bool = False
    """The query is a section's number, and the rules have nothing to add."""


def sections_for(rules: Scope, policy: Scope, text: str, hint: str | None) -> Sections:
    """None for a question on the rules, and late ones for a question that may be on either."""
    if number := typed_section(text):
        keys = sorted((key for key in policy.texts if is_within(key, number)), key=order)
        return Sections([shown(policy, key, hint or "en", {}, []) for key in keys], is_all=True)
    weights = policy.weights
    of_rules, asked = asked_of(rules, text, hint), asked_of(policy, text, hint)
    leaning = by_its_signs(policy, text) + by_its_words(of_rules, asked)
    cited = re.findall(policy.settings["analysis"]["section_in_query"], text.lower())
    keys = [key for key in map(typed_section, cited) if key and key in policy.texts]
    asked = favouring_calls(asked)
    matched = asked.matches() if keys or rounded(leaning) >= weights["hopeless"] else {}
    by_passage = by_best_passages(policy, matched)
    best = max(by_passage.values(), default=0)
    if not best and not keys:
        return Sections([])
    leaning = rounded(leaning + by_its_matches(of_rules, asked, best))
    tiers = [tier["after"] for tier in weights["tiers"] if keys or leaning >= tier["leaning"]]
    if not tiers:
        return Sections([])
    after = tiers[-1] if points_to_a_rule(of_rules, text) else tiers[0]
    scores = section_scores(asked, by_passage, is_at_regular(policy, text)) if best else {}
    keys += sorted(
        (key for key in scores if scores[key] >= weights["least_section"]),
        key=lambda key: (-scores[key], key),
    )
    given = [*dict.fromkeys(keys)][: len(after)]
    language = asked.query.language
    return Sections([shown(policy, key, language, matched, asked.readings) for key in given], after)
