"""One edition in one language, indexed for look-up."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from arbitre.references.policy import sections_and_rules
from arbitre.references.resolution import Targets
from arbitre_corpus.document import Document, Rule
from arbitre_corpus.numbers import book_of, order, parent_of

_LONGEST_TITLE = 70
_MOST_WORDS_OF_A_NAME = 4
# A keyword may end in "!" or ")". Official files of 2008 print "?" for a closing quote.
_ENDS_A_STATEMENT = re.compile(r"""[.:;,][\s"'”’“»?)\]_]*\Z""")


@dataclass(frozen=True, slots=True)
class Backlinks:
    """What cites a number."""

    rules: tuple[str, ...] = ()
    glossary: tuple[str, ...] = ()


class Edition:
    """A document with its rules by key, its outline and its references."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.id = document.edition
        self.rules: dict[str, Rule] = {rule.key: rule for rule in document.rules}
        self.titles: dict[str, str] = {item.number: item.title for item in document.headings}

    def __contains__(self, key: str) -> bool:
        return key in self.rules or key in self.titles

    def text_of(self, key: str) -> str:
        """The text of a rule, or the title of a chapter or section."""
        return self.rules[key].text if key in self.rules else self.titles[key]

    def name_of(self, key: str) -> str:
        """The title of a heading or of a section of policy; empty for any other key."""
        return self.rules[key].title if book_of(key) and key in self else self.titles.get(key, "")

    def examples_of(self, key: str) -> tuple[str, ...]:
        """The examples of a rule. A heading has none."""
        return self.rules[key].examples if key in self.rules else ()

    def with_examples(self, keys: Iterable[str]) -> str:
        """The text of these rules and of their examples, a paragraph each."""
        return "\n".join(
            text for key in keys for text in (self.text_of(key), *self.examples_of(key))
        )

    @cached_property
    def keys(self) -> tuple[str, ...]:
        """Chapters, sections and rules together, in reading order."""
        return tuple(sorted([*self.titles, *self.rules], key=order))

    @cached_property
    def texts(self) -> dict[str, str]:
        """The text or title of each key, in the same order."""
        texts = dict.fromkeys(self.keys, "")
        texts.update(self.titles)
        texts.update(zip(self.rules, map(attrgetter("text"), self.rules.values()), strict=True))
        return texts

    @cached_property
    def targets(self) -> Targets:
        """The numbers that a citation can reach."""
        return Targets(self.document)

    def children(self, key: str) -> tuple[str, ...]:
        """The sections of a chapter, the rules of a section, or the subrules of a rule."""
        return self._children.get(key, ())

    def is_title(self, key: str) -> bool:
        """Whether it only names what is under it: a heading, or a rule such as a keyword's.

        A title can lack children, in an excerpt or where its number is misprinted.
        """
        if key not in self.rules:
            return key in self.titles
        text = self.rules[key].text
        if len(text) >= _LONGEST_TITLE or _ENDS_A_STATEMENT.search(text):
            return False
        # Some statements lack their full stop, so a longer title has to head something.
        return 0 < len(text.split()) <= _MOST_WORDS_OF_A_NAME or bool(self.children(key))

    def cites(self, key: str) -> tuple[str, ...]:
        """The numbers cited by a rule and its examples, with ranges expanded."""
        if book := self.document.book:
            cited = sections_and_rules(self.text_of(key), book)
            return tuple(dict.fromkeys(citation.first for citation in cited))
        return self.targets.cited_in((self.text_of(key), *self.examples_of(key)))

    def cited_by(self, key: str) -> Backlinks:
        """The rules and glossary entries that cite this very number."""
        return self._backlinks.get(key, Backlinks())

    @cached_property
    def _children(self) -> dict[str, tuple[str, ...]]:
        children = defaultdict(list)
        for key in self.keys:
            children[parent_of(key)].append(key)
        return {parent: tuple(keys) for parent, keys in children.items()}

    @cached_property
    def _backlinks(self) -> dict[str, Backlinks]:
        rules, glossary = defaultdict(list), defaultdict(list)
        for key in self.rules:
            for number in self.cites(key):
                if number != key:
                    rules[number].append(key)
        for entry in self.document.glossary:
            for number in self.targets.cited_in([entry.definition]):
                glossary[number].append(entry.term)
        cited = [*rules, *glossary]
        return {n: Backlinks(tuple(rules[n]), tuple(glossary[n])) for n in cited}
