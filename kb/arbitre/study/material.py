"""The latest edition as the card makers read it."""

import re
from collections import Counter
from functools import cached_property

from arbitre.graph import RuleGraph
from arbitre.study.cards import Text
from arbitre.study.naming import names_in
from arbitre.text.similarity import Vocabulary
from arbitre.translations import Status, translations_in
from arbitre.vocabulary.termbase import term_for
from arbitre_corpus.document import Rule
from arbitre_corpus.numbers import parent_of, section_of

_EVERYDAY_SHARE = 0.04
_FEWEST_EVERYDAY_USES = 60
"""A text as short as the primer repeats the very words that it teaches."""


class Material:
    """The English rules, with their current French and their lasting names."""

    def __init__(self, graph: RuleGraph) -> None:
        self.graph = graph
        self.edition = graph.edition(graph.latest)
        self.names = names_in(graph)
        self._keys = {names[0]: key for key, names in self.names.items()}
        self.french: dict[str, Rule] = {}
        for key, found in translations_in(graph, graph.latest, "fr").items():
            rules = graph.edition(found.edition, "fr").rules
            if found.status is Status.CURRENT and found.keys[0] in rules:
                self.french[key] = rules[found.keys[0]]

    def key_named(self, name: str) -> str:
        """The key that a lasting name has here, if any."""
        return self._keys.get(name, "")

    def heading_of(self, key: str) -> str:
        """The key of the nearest title above a rule."""
        while key and not self.edition.is_title(key):
            key = parent_of(key)
        return key

    @cached_property
    def keywords(self) -> dict[str, str]:
        """`ability` or `action`, by the key of each keyword's title."""
        kinds = {"Keyword Abilities": "ability", "Keyword Actions": "action"}
        return {
            key: kinds[title]
            for key in self.edition.rules
            if (title := self.edition.titles.get(section_of(key))) in kinds
            and self.edition.is_title(key)
            and self.edition.children(key)
        }

    def is_everyday(self, word: str, share: float = _EVERYDAY_SHARE) -> bool:
        """Whether so large a share of the rules use a word that any player knows it."""
        uses = self._rules_using[word.casefold().removesuffix("s")]
        return uses >= max(share * len(self.edition.rules), _FEWEST_EVERYDAY_USES)

    @cached_property
    def _rules_using(self) -> Counter[str]:
        return Counter(
            stem
            for rule in self.edition.rules.values()
            for stem in {w.removesuffix("s") for w in re.findall(r"\w+", rule.text.casefold())}
        )

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Tells how alike two texts are."""
        return Vocabulary([rule.text for rule in self.edition.rules.values()])


def named(english: str, kind: str) -> Text:
    """A term. Its French is unofficial, so the English stays beside it."""
    term = term_for(english, kind)
    if term is None or term.uncertain or term.french.casefold() == english.casefold():
        return Text(english)
    return Text(english, f"{term.french[:1].upper()}{term.french[1:]} ({english})")
