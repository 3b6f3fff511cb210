"""Cards that blank the words on which a rule turns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from arbitre.study.cards import BLANK, Card, Kind, Text
from arbitre.study.gaps.contrasts import contrasts
from arbitre.study.gaps.gap import Finder, Gap
from arbitre.study.gaps.numbers import holds_a_number, number_gap
from arbitre.study.material import Material
from arbitre.study.outcomes import outcome_cards
from arbitre.study.sentences import statements

_LONGEST_EXCERPT = 560
_MOST_WITH_THE_ONLY_ANSWER = 4
"""Where every rule picks the same word of a set, a few cards teach all that there is to learn."""


def cloze_cards(material: Material) -> Iterator[Card]:
    """At most one for each rule: a choice of words if there is one, or else its outcome."""
    edition = material.edition
    texts = {
        k: statements(rule.text) for k, rule in edition.rules.items() if not edition.is_title(k)
    }
    by_finder: dict[Finder, list[Card]] = defaultdict(list)
    for key, finders in _finders_by_rule(texts).items():
        if found := _first_gap(material, key, finders):
            find, excerpt, gap = found
            del texts[key]
            by_finder[find].append(_choice_card(material, key, excerpt, gap))
    for cards in by_finder.values():
        varies = len({card.options[0].english for card in cards}) > 1
        yield from cards if varies else cards[:_MOST_WITH_THE_ONLY_ANSWER]
    yield from outcome_cards(material, texts)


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
    excerpts = list(_openings(material.edition.text_of(key)))
    for find in finders:
        for start, excerpt in excerpts:
            if (gap := find(excerpt, start)) and not _is_given_away(excerpt, title, gap):
                return find, excerpt, gap
    return None


def _choice_card(material: Material, key: str, excerpt: str, gap: Gap) -> Card:
    french = _in_french(material.french[key].text, gap) if key in material.french else ""
    prompt = Text(excerpt[: gap.span[0]] + BLANK + excerpt[gap.span[1] :], french)
    pairs = zip(gap.english, gap.french, strict=True)
    options = tuple(Text(en, fr if french else "") for en, fr in pairs)
    return Card(Kind.CLOZE, key, key, prompt, (key,), options)


def _openings(text: str) -> Iterator[tuple[int, str]]:
    """A rule up to the end of each sentence, with where that sentence starts."""
    excerpt = ""
    for sentence in statements(text):
        start, excerpt = len(excerpt), f"{excerpt} {sentence}".lstrip()
        if len(excerpt) > _LONGEST_EXCERPT or re.search("[Ff]or example|such as", sentence):
            return
        yield start, excerpt


def _is_given_away(excerpt: str, title: str, gap: Gap) -> bool:
    before = excerpt[: gap.span[0]]
    if before.count("(") > before.count(")"):
        return True  # An aside illustrates the rule, and does not decide it.
    rest = f"{title} {before} {excerpt[gap.span[1] :]}"
    words = [re.sub(r"^an? ", "", option) for option in gap.english]
    # Beside its opposite, a word is found by elimination.
    telling = words if len(words) == 2 else words[:1]
    return any(re.search(rf"(?<!\w){re.escape(w)}s?(?!\w)", rest, re.IGNORECASE) for w in telling)


def _in_french(text: str, gap: Gap) -> str:
    """The translation with the same gap, if it holds the right word once and no other option."""
    if not all(gap.french):
        return ""
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, gap.french))})(?![\w-])", re.I)
    for _, excerpt in _openings(text):
        if found := pattern.findall(excerpt):
            return (
                pattern.sub(BLANK, excerpt)
                if [f.lower() for f in found] == [gap.french[0].lower()]
                else ""
            )
    return ""
