"""The latest edition as the card makers read it."""

import re
from collections import Counter
from functools import cached_property

from arbitre.binding.notes import plain_words_in
from arbitre.graph import RuleGraph
from arbitre.policy.crossing import graph_of
from arbitre.study.cards import Text
from arbitre.study.french import french_glossary, noted_rules, translated_rules
from arbitre.study.naming import names_in
from arbitre.study.sections import section_in_both
from arbitre.study.sentences import statements
from arbitre.text.similarity import Vocabulary
from arbitre.translations import Status
from arbitre.vocabulary.library_terms import termbase_of
from arbitre_corpus.document import GlossaryEntry
from arbitre_corpus.numbers import book_of, parent_of, section_of
from arbitre_corpus.primer.content import WHOLE_ERA

_EVERYDAY_SHARE = 0.04
_FEWEST_EVERYDAY_USES = 60
"""A short text repeats the very words that it teaches."""
_NEW_TO_A_BEGINNER = ("damage", "priority", "stack")
"""The primer teaches these, however often it uses them. Stored progress names their cards."""


class Material:
    """The English rules, with their current French and their lasting names."""

    def __init__(self, graph: RuleGraph) -> None:
        self.graph = graph
        self.edition = graph.edition(graph.latest)
        self.names = names_in(graph)
        self._keys = {names[0]: key for key, names in self.names.items()}
        self.termbase = termbase_of(graph)
        self.translated, self.noted = translated_rules(graph), noted_rules(graph)
        self.french_glossary = french_glossary(graph)

    def name_of(self, key: str) -> str:
        """The lasting name of a rule. A section of policy goes by its key."""
        return self.names.get(key, (key,))[0]

    def text_of(self, key: str) -> str:
        """The English of a rule, or of a section of policy."""
        edition = graph_of(self.graph, key).edition() if book_of(key) else self.edition
        return edition.text_of(key)

    def in_both(self, key: str) -> Text:
        """A rule or a section of policy with its current translation, or else its note."""
        if book_of(key):
            return section_in_both(graph_of(self.graph, key), key)
        french = self.translated.get(key) or self.noted.get(key)
        english = self.edition.text_of(key)
        return Text(english, french.text, french.author) if french else Text(english)

    @cached_property
    def noted_as(self) -> dict[str, str]:
        """For each rule that reads as the notes' own edition had it, its key there."""
        if self.graph.is_primer:
            return {key: key for key in self.edition.rules}
        return {
            key: words.note.rules[WHOLE_ERA]
            for key, words in plain_words_in(self.graph, self.edition.id).items()
            if words.status is Status.CURRENT and WHOLE_ERA in words.note.rules
        }

    def named(self, english: str, kind: str) -> Text:
        """A term. Its French is unofficial, so the English stays beside it."""
        term = self.termbase.term_for(english, kind)
        if term is None or term.uncertain:
            return Text(english)
        if term.french.casefold() == english.casefold():
            return Text(english, english)
        return Text(english, f"{term.french[:1].upper()}{term.french[1:]} ({english})")

    def definition_of(self, entry: GlossaryEntry) -> Text:
        """A glossary entry, without its pointers to the rules."""
        english, french = (
            " ".join(statements(entry.definition)),
            self.french_glossary.get(entry.term),
        )
        if not french:
            return Text(english)
        return Text(english, " ".join(statements(french.text)), french.author)

    @cached_property
    def keyword_definitions(self) -> dict[str, Text]:
        """The glossary's entry for each keyword that has one sense, by the key of its title."""
        entries = {entry.term.casefold(): entry for entry in self.edition.document.glossary}
        found = {key: entries.get(self.edition.text_of(key).casefold()) for key in self.keywords}
        return {
            key: self.definition_of(entry)
            for key, entry in found.items()
            if entry and "\n" not in entry.definition
        }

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
        if self.graph.is_primer and word.casefold() in _NEW_TO_A_BEGINNER:
            return False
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
