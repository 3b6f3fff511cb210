"""Cards that blank the words on which a rule turns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from arbitre.study.cards import BLANK, Card, Kind, Text
from arbitre.study.gaps.contrasts import contrasts
from arbitre.study.gaps.gap import Finder, Gap
from arbitre.study.gaps.in_french import french_prompt
from arbitre.study.gaps.numbers import holds_a_number, number_gap
from arbitre.study.material import Material
from arbitre.study.outcomes import outcome_cards
from arbitre.study.sentences import openings, statements

_MOST_WITH_THE_ONLY_ANSWER = 4
"""Where every rule picks the same word of a set, a few cards teach all that there is to learn."""


def cloze_cards(material: Material) -> Iterator[Card]:
    """At most one for each rule: a choice of words if there is one, or else its outcome."""
    edition, is_primer = material.edition, material.graph.is_primer
    texts = {
        k: statements(rule.text) for k, rule in edition.rules.items() if not edition.is_title(k)
    }
    by_finder: dict[Finder, list[Card]] = defaultdict(list)
    for key, finders in _finders_by_rule(texts).items():
        if found := _first_gap(material, key, finders):
            find, excerpt, gap = found
            by_finder[find].append(_choice_card(material, key, excerpt, gap))
    asked = set()
    for found_cards in by_finder.values():
        # The primer's English has no more authority than its French: a card needs both.
        cards = [card for card in found_cards if card.prompt.french or not is_primer]
        varies = len({card.options[0].english for card in cards}) > 1
        kept = cards if varies else cards[:_MOST_WITH_THE_ONLY_ANSWER]
        asked |= {card.key for card in (kept if is_primer else cards)}
        yield from kept
    yield from outcome_cards(material, [key for key in texts if key not in asked])


def _finders_by_rule(sentences: Mapping[str, Sequence[str]]) -> dict[str, list[Finder]]:
    """Those that stand a chance in each rule, the most telling first. Patterns are slow to try."""
    texts = {key: " ".join(each) for key, each in sentences.items()}
    finders: dict[str, list[Finder]] = {
        key: [number_gap] if holds_a_number(text) else [] for key, text in texts.items()
    }
    for contrast in contrasts():
        for key in {k for word in contrast.english for k, text in texts.items() if word in text}:
            finders[key].append(contrast)
    return {key: each for key, each in finders.items() if each}


def _first_gap(
    material: Material, key: str, finders: list[Finder]
) -> tuple[Finder, str, Gap] | None:
    heading = material.heading_of(key)
    title = material.edition.text_of(heading) if heading else ""
    excerpts = list(openings(material.edition.text_of(key)))
    for find in finders:
        for start, excerpt in excerpts:
            if (gap := find(excerpt, start)) and not _is_given_away(excerpt, title, gap):
                return find, excerpt, gap
    return None


def _choice_card(material: Material, key: str, excerpt: str, gap: Gap) -> Card:
    french, author = french_prompt(material, key, excerpt, gap)
    prompt = Text(excerpt[: gap.span[0]] + BLANK + excerpt[gap.span[1] :], french, author)
    pairs = zip(gap.english, gap.french, strict=True)
    options = tuple(Text(en, fr if french else "") for en, fr in pairs)
    return Card(Kind.CLOZE, key, key, prompt, (key,), options)


def _is_given_away(excerpt: str, title: str, gap: Gap) -> bool:
    before = excerpt[: gap.span[0]]
    if before.count("(") > before.count(")"):
        return True  # An aside illustrates the rule, and does not decide it.
    rest = f"{title} {before} {excerpt[gap.span[1] :]}"
    words = [re.sub(r"^an? ", "", option) for option in gap.english]
    # Beside its opposite, a word is found by elimination.
    telling = words if len(words) == 2 else words[:1]
    return any(re.search(rf"(?<!\w){re.escape(w)}s?(?!\w)", rest, re.IGNORECASE) for w in telling)
