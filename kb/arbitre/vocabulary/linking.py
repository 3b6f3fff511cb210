"""Choosing the few mentions of glossary terms that are worth a link."""

import re
from collections import Counter
from collections.abc import Mapping

from arbitre.edition import Edition
from arbitre.vocabulary.tagging import Mention
from arbitre_corpus.numbers import is_within

_MOST_IN_A_RULE = 3
_COMMON_SHARE = 0.025
_FEWEST_TO_BE_COMMON = 12
_QUOTED_TITLE = re.compile(r"[0-9][a-z]?, [“\"][^”\"]*[”\"]")


def plain_mentions(text: str, mentions: list[Mention]) -> list[Mention]:
    """The first mention of each term, leaving out the names of cards and the titles of rules."""
    titles = [found.span() for found in _QUOTED_TITLE.finditer(text)]
    first: dict[str, Mention] = {}
    for mention in mentions:
        starts_sentence = text[: mention.start].rstrip(' “"(')[-1:] in ("", ".", "\n", ":")
        after = text[mention.end : mention.end + 2]
        before = text[: mention.start].rsplit(" ", 2)[-2:][0]
        in_a_name = text[mention.start].isupper() and (
            (after[:1] == " " and after[1:].isupper())
            or (not starts_sentence and before.istitle() and before not in ("A", "An", "The"))
        )
        if not in_a_name and not any(start < mention.start < end for start, end in titles):
            first.setdefault(mention.term, mention)
    return list(first.values())


def links_in(edition: Edition, plain: Mapping[str, list[Mention]]) -> dict[str, list[Mention]]:
    """Of each rule's `plain_mentions` the rarest, unless the rule is where the term is defined."""
    uses = Counter(mention.term for found in plain.values() for mention in found)
    common = max(_FEWEST_TO_BE_COMMON, _COMMON_SHARE * len(plain))
    homes = {
        entry.term: edition.targets.cited_in([entry.definition])
        for entry in edition.document.glossary
    }
    links = {}
    for key, found in plain.items():
        useful = [
            mention
            for mention in found
            if uses[mention.term] < common
            and not any(is_within(key, home) for home in homes[mention.term] if len(home) > 1)
        ]
        links[key] = sorted(sorted(useful, key=lambda m: uses[m.term])[:_MOST_IN_A_RULE])
    return links
