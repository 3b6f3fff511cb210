"""Cards on what a keyword does."""

import re
from collections.abc import Iterator

from arbitre.study.cards import Card, Kind
from arbitre.study.keywords import quote_of
from arbitre.study.material import Material
from arbitre.study.sentences import statements

_ONLY_CLASSIFIES = re.compile(r"[^.]{1,40} is an? [\w-]+ ability(?: that modifies [^.]*)?\.")
_EVERYDAY_VERB = re.compile(
    r"To \w+ (?:an?|one) [^.]{1,70}, (?:move|put|turn|rotate|randomize) [^.]*\."
)
_DEFINES = re.compile(r"\bmeans?\b|^For a player to |\bTo (?:do so|[^.]{2,60}(?:,| is to))")
_GOES_ON_TO_A_PROCEDURE = re.compile(r"\. (?:If|Any time|Before|During|Until|Damage|Each) [^.]{85}")
_NAMES_A_VARIANT = re.compile(r" is a (?:special form|variant) of ")
_LONGEST_RECALL = 900


def meaning_cards(material: Material) -> Iterator[Card]:
    """One for each keyword whose definition is short enough to recall whole."""
    edition = material.edition
    for key, kind in material.keywords.items():
        choose = _with_its_status if quote_of(material, key) else _defining_rules
        name, first = material.named(edition.text_of(key), kind), edition.children(key)[0]
        if material.graph.is_primer:
            # No pattern tells which notes define a keyword, but the primer's glossary does it.
            answer = material.keyword_definitions.get(key)
            if answer and not material.is_everyday(name.english):
                yield Card(Kind.MEANING, key, first, name, answer=answer)
        elif rules := choose(material, key):
            yield Card(Kind.MEANING, key, first, name, rules)


def _with_its_status(material: Material, key: str) -> tuple[str, ...]:
    """The first subrule, and the next if it explains a status named after the keyword."""
    text_of = material.edition.text_of
    first, *others = material.edition.children(key)
    status = f" {text_of(key).casefold().removesuffix('e')}ed"
    if others and status in text_of(first) and status in text_of(others[0]).casefold():
        return first, others[0]
    return (first,)


def _defining_rules(material: Material, key: str) -> tuple[str, ...]:
    text_of = material.edition.text_of
    first, *others = material.edition.children(key)
    opening, *following = (" ".join(statements(text_of(rule))) for rule in (first, *others[:1]))
    if _EVERYDAY_VERB.fullmatch(opening) or material.is_everyday(text_of(key)):
        return ()
    if _DEFINES.search(opening):
        rules = [first]
    elif following and (_ONLY_CLASSIFIES.fullmatch(opening) or _DEFINES.search(following[0])):
        rules = [] if _NAMES_A_VARIANT.search(following[0]) else [first, others[0]]
    else:
        is_on_notation = ", written “" in opening
        rules = [first] if _GOES_ON_TO_A_PROCEDURE.search(opening) and not is_on_notation else []
    if not rules or _length(material, rules) > _LONGEST_RECALL:
        return ()
    name = text_of(key)
    for other in others[len(rules) - 1 :]:
        if not _goes_on_defining(name, text_of(rules[-1]), text_of(other)):
            break
        rules.append(other)
    # Part of a definition would pass for the whole of it.
    return tuple(rules) if _length(material, rules) <= _LONGEST_RECALL else ()


def _goes_on_defining(name: str, last: str, following: str) -> bool:
    """Whether the next subrule opens in the same way, or defines another form of the keyword."""
    forms = "|".join(re.escape(word) for word in name.split(" and "))
    return last.split()[:2] == following.split()[:2] or bool(
        re.match(rf"To (?:{forms}) |“(?:{forms}) [^”]*” means", following, re.IGNORECASE)
    )


def _length(material: Material, rules: list[str]) -> int:
    return sum(len(each) for rule in rules for each in statements(material.edition.text_of(rule)))
