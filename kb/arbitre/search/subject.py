"""Whether a question is one of policy or of the rules. Mirrored by `subject.js`."""

import re
from dataclasses import dataclass
from math import log, sqrt

from arbitre.search.index import Scope
from arbitre.search.query import Query, parse
from arbitre.search.ranking import best_matches
from arbitre.search.readings import Reading, readings_of
from arbitre.search.scoring import Match
from arbitre.search.sentences import quoted_whole


@dataclass(frozen=True, slots=True)
class Asked:
    """A query as one index understands it."""

    scope: Scope
    query: Query
    readings: list[Reading]

    def matches(self) -> dict[int, Match]:
        """By passage, best first."""
        return best_matches(self.scope, self.scope.places, self.query, self.readings)


def asked_of(scope: Scope, text: str, hint: str | None) -> Asked:
    """Take a query apart."""
    query = parse(scope, text, hint)
    return Asked(scope, query, readings_of(scope, query))


def is_at_regular(policy: Scope, text: str) -> bool:
    """Whether a query names Regular REL, or an event that is run at it."""
    return bool(re.search(policy.settings["analysis"]["regular_level"], _folded(policy, text)))


def by_its_signs(policy: Scope, text: str) -> float:
    """Above 0 when it is told as a call is. `signs.toml` has the turns of speech."""
    folded, signs = _folded(policy, text), policy.settings["analysis"]["signs"]
    # The browser's `\b` knows only ASCII letters.
    return float(sum(weight for pattern, weight in signs if re.search(pattern, folded, re.ASCII)))


def is_in_a_call(scope: Scope, reading: Reading) -> bool:
    """Whether these words are among those of `calls.tsv`, or of the titles that it leads to."""
    return any(scope.places[passage][0].kind == "call" for passage in reading.found)


def by_its_words(rules: Asked, policy: Asked) -> float:
    """Above 0 when they are commoner in policy than in the rules."""
    weights, in_rules = policy.scope.weights, _frequencies(rules)
    rarest, surest = weights["rarest_word"], weights["surest_word"]
    leanings = []
    for word, (frequency, is_called) in _frequencies(policy).items():
        ratio = (frequency + rarest) / (in_rules.get(word, (0, False))[0] + rarest)
        leaning = max(-surest, min(surest, log(ratio)))
        # Policy's examples name cards, which the rules' questions name too.
        leanings.append(
            leaning * (weights["outside_calls"] if leaning > 0 and not is_called else 1)
        )
    return float(sum(leanings) / sqrt(len(leanings) or 1))


def by_its_matches(rules: Asked, policy: Asked, best_section: float) -> float:
    """Above 0 when a section fits better than any rule."""
    best_rule = max((match.score for match in rules.matches().values()), default=0)
    return float(policy.scope.weights["better_match"] * log((best_section + 1) / (best_rule + 1)))


def points_to_a_rule(rules: Asked, text: str) -> bool:
    """Whether it gives a rule's number or a whole sentence of one, which must then come first."""
    scope = rules.scope
    return bool(re.search(scope.settings["analysis"]["number_in_query"], text)) or any(
        quoted_whole(scope, scope.places, text, language) for language in rules.query.languages
    )


def _folded(scope: Scope, text: str) -> str:
    return " ".join(word.text for word in scope.analyzer.words(text)) + " ?" * ("?" in text)


def _frequencies(asked: Asked) -> dict[str, tuple[float, bool]]:
    """For each word, the share of passages that hold it, and whether one of them is a call."""
    scope, found = asked.scope, {}
    for at, word in enumerate(asked.query.words):
        own = [each for each in asked.readings if each.start <= at < each.end]
        shares = (each.weight * len(each.found) / scope.sizes[each.language] for each in own)
        found[word.text] = (
            0 if any(word.guesses.values()) else max(shares, default=0),
            any(is_in_a_call(scope, each) for each in own),
        )
    return found
