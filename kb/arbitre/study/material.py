"""The latest edition as the card makers read it."""

import re
from collections import Counter
from functools import cached_property, lru_cache
from itertools import zip_longest

from arbitre.graph import RuleGraph
from arbitre.lineage.similarity import Vocabulary
from arbitre.references.grammar import find_citations
from arbitre.study.cards import Text
from arbitre.study.naming import names_in
from arbitre.termbase import term_for
from arbitre.translations import Status, translations_in
from arbitre_corpus.document import Rule
from arbitre_corpus.numbers import parent_of, section_of

_ASIDE = re.compile(r"\s?\([^()]*\)")
_SENTENCE_END = re.compile(r"([.!?](?:[”)]|\s»)?)(?<!\. \.)(?<!vs\.)\s+(?=[“«(]?[A-ZÀ-Ý])")
_POINTER = re.compile(
    r"\(?(?:See|For (?:more |additional )?(?:information|details|rules)|Voir|Cf\.)\s"
)
_EVERYDAY_SHARE = 0.04
_FEWEST_EVERYDAY_USES = 60
"""A text as short as the primer repeats the very words that it teaches."""


class Material:
    """English rules, their current French, and their lasting names."""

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

    def is_title(self, key: str) -> bool:
        """Whether this is a heading, or a rule that only names its subrules."""
        text = self.edition.text_of(key)
        return key in self.edition.titles or (len(text) < 45 and text[-1:] not in '.:”")')

    def heading_of(self, key: str) -> str:
        """The key of the nearest title above a rule."""
        while key and not (key in self.edition and self.is_title(key)):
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
            and self.is_title(key)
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


@lru_cache(maxsize=8192)
def statements(text: str) -> tuple[str, ...]:
    """A text's sentences, without the pointers to other rules, whose titles give answers away."""
    bare = (
        _ASIDE.sub(lambda aside: "" if find_citations(aside[0]) else aside[0], text)
        if "(" in text
        else text
    )
    sentences: list[str] = []
    cut = _SENTENCE_END.split(bare)
    for piece in map("".join, zip_longest(cut[::2], cut[1::2], fillvalue="")):
        last = sentences[-1] if sentences else ""
        if last.count("“") + last.count("«") + last.count("(") > sum(map(last.count, "”»)")):
            sentences[-1] += f" {piece}"
        else:
            sentences.append(piece)
    return tuple(sentence for sentence in sentences if sentence and not _POINTER.match(sentence))
