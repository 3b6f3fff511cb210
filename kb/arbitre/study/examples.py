"""Cards that ask which rule an example shows."""

from collections import defaultdict
from collections.abc import Iterator

from arbitre.references.grammar import find_citations
from arbitre.study.cards import Card, Kind, Text
from arbitre.study.material import Material
from arbitre.study.sentences import statements
from arbitre_corpus.numbers import parent_of, section_of

_SHORTEST_EXAMPLE, _LONGEST_EXAMPLE = 130, 800
_SHORTEST_OPTION, _LONGEST_OPTION = 70, 480
_CLEAR_LEAD = 0.12
_PLAUSIBLE = 0.17
"""A rule less like the right one than this is on another subject, and fools nobody."""


def example_cards(material: Material) -> Iterator[Card]:
    """A wrong option is a rule of the same section that has clearly less to do with the example."""
    edition, vocabulary = material.edition, material.vocabulary
    sections: dict[str, dict[str, str]] = defaultdict(dict)
    for key, rule in edition.rules.items():
        text = " ".join(statements(rule.text))
        if material.heading_of(key) in material.keywords:
            continue  # The rules of other keywords would fool nobody.
        if _SHORTEST_OPTION <= len(text) <= _LONGEST_OPTION and not find_citations(text):
            sections[section_of(key)][key] = text
    for texts in sections.values():
        for key, text in texts.items():
            examples = edition.examples_of(key)
            if not examples or not _SHORTEST_EXAMPLE <= len(examples[0]) <= _LONGEST_EXAMPLE:
                continue
            if find_citations(examples[0]):
                continue
            fit = {
                other: vocabulary.containment(texts[other], examples[0])
                for other in texts
                if other == key or _is_apart(material, key, other)
            }
            rivals = [other for other in fit if fit[other] <= fit[key] - _CLEAR_LEAD]
            rivals.sort(key=lambda other: -vocabulary.similarity(text, texts[other]))
            if len(rivals) >= 2 and vocabulary.similarity(text, texts[rivals[1]]) >= _PLAUSIBLE:
                yield _card(material, [key, *rivals[:2]], texts)


def _is_apart(material: Material, key: str, other: str) -> bool:
    """An example often shows its rule's parent too, its siblings, or a rule that it cites."""
    edition = material.edition
    families = [k if parent_of(k) == section_of(k) else parent_of(k) for k in (key, other)]
    return (
        families[0] != families[1]
        and other not in edition.cites(key)
        and key not in edition.cites(other)
        # A section's first rule, and a rule above subrules, are general enough to fit anything.
        and families[1] != next(iter(edition.children(section_of(key))), "")
        and not edition.children(other)
    )


def _card(material: Material, keys: list[str], texts: dict[str, str]) -> Card:
    key = keys[0]
    prompt, options = Text(material.edition.examples_of(key)[0]), [Text(texts[k]) for k in keys]
    # One option in another language, or in another voice, would stand out.
    for french in (material.translated, material.noted):
        example = next(iter(french[key].examples), "") if french.keys() >= set(keys) else ""
        if example and not find_citations(example):
            prompt = Text(prompt.english, example, french[key].author)
            options = [
                Text(texts[k], " ".join(statements(french[k].text)), french[k].author) for k in keys
            ]
            break
    return Card(Kind.EXAMPLE, key, key, prompt, (key,), tuple(options))
