"""Cards on what a keyword or a glossary term means."""

import re
from collections.abc import Iterator

from arbitre.study.cards import BLANK, Card, Kind, Text
from arbitre.study.material import Material, named, statements
from arbitre.termbase import term_for
from arbitre_corpus.document import GlossaryEntry
from arbitre_corpus.numbers import parent_of

_QUOTED = re.compile(r"“([^“”]+)” means “([^“”]{30,420})”")
_QUOTED_IN_FRENCH = re.compile(r"signifie\W*[«“]\s?([^«»“”]+?)\s?[»”]")
_ONLY_CLASSIFIES = re.compile(r"[^.]{1,40} is an? [\w-]+ ability\.")
# These glossary entries say where a thing is printed or ruled, and not what it is.
_SAYS_LITTLE = re.compile(
    r"keyword (?:ability|action)|obsolete|^(?:Part of a card|A card type|A zone)\. [^.]*\.$"
    r"|^An? \w+ (?:sub)?type\b[^.]*\.$"
    r"|^Informal|^A (?:term|word|symbol|marker|combination|subtype)\b"
    r"|^Part of the turn|no effect on game|no rules meaning|designation\.$"
    r"|organized play|and part of a card|^A casual variant in which|^See |^One of the five",
    re.IGNORECASE,
)
_EVERYDAY_VERB = re.compile(r"To \w+ an? [^.]{1,60}, (?:move|turn|rotate|randomize) [^.]*\.")
_SHORTEST_DEFINITION, _LONGEST_DEFINITION = 85, 520
_LONGEST_RECALL = 900
_SAME_IN_EFFECT = 0.93


def keyword_cards(material: Material) -> Iterator[Card]:
    """Recall what each keyword does, and recognise those that stand for a quoted text."""
    edition = material.edition
    quotes = {key: found for key in material.keywords if (found := _quote(material, key))}
    for key, kind in material.keywords.items():
        name = named(edition.text_of(key), kind)
        if rules := (quotes[key][0],) if key in quotes else _defining_rules(material, key):
            yield Card(Kind.MEANING, key, rules[0], name, rules)
        if key not in quotes:
            continue
        rule, quote = quotes[key]
        likeness = {
            other: material.vocabulary.similarity(quote, text)
            for other, (_, text) in quotes.items()
            if other != key and material.keywords[other] == kind
        }
        nearest = sorted(likeness, key=lambda other: -likeness[other])
        # A keyword that the text uses, or a variant of the same one, could be defended.
        rivals = [
            named(edition.text_of(other), kind)
            for other in nearest[:8]
            if likeness[other] < _SAME_IN_EFFECT
            and not _echoes_of(edition.text_of(other)).search(edition.text_of(rule))
            and not _echoes_of(name.english).search(edition.text_of(quotes[other][0]))
        ]
        if len(rivals) >= 3:
            prompt = Text(
                _echoes_of(name.english).sub(BLANK, quote), _french_quote(material, rule, name)
            )
            yield Card(Kind.KEYWORD, key, rule, prompt, (rule,), (name, *rivals[:3]))


def glossary_cards(material: Material) -> Iterator[Card]:
    """Recall the definition of each term that has one sense, and a telling one."""
    edition = material.edition
    keywords = {edition.text_of(key).casefold() for key in material.keywords}
    for entry in edition.document.glossary:
        definition = " ".join(statements(entry.definition))
        cited = [key for key in edition.targets.cited_in([entry.definition]) if key in edition]
        if (
            cited
            and "\n" not in entry.definition
            and entry.term.casefold() not in keywords
            and _SHORTEST_DEFINITION <= len(definition) <= _LONGEST_DEFINITION
            and not _SAYS_LITTLE.search(definition)
            and "Obsolete" not in entry.term
        ):
            french = _french_entry(material, entry)
            name = named(entry.term, "glossary")
            if french and material.graph.is_primer:
                name = Text(entry.term, french.term)
            answer = Text(definition, " ".join(statements(french.definition)) if french else "")
            yield Card(Kind.MEANING, subject_of(entry.term), cited[0], name, answer=answer)


def subject_of(term: str) -> str:
    """A term as part of an id, however it is typeset."""
    return "term-" + "-".join(re.findall(r"[\w∞]+", term.casefold()))


def _quote(material: Material, key: str) -> tuple[str, str] | None:
    """The first subrule and the text that it says the keyword stands for, if that is all of it."""
    rule = material.edition.children(key)[0]
    text = material.edition.text_of(rule)
    found = _QUOTED.search(text)
    if not found or text.count(" means ") > 1 or not found[2].endswith("."):
        return None
    return None if re.search(r"(?:two|three) (?:\w+ )?abilities", text) else (rule, found[2])


def _defining_rules(material: Material, key: str) -> tuple[str, ...]:
    first, *others = material.edition.children(key)
    only_classifies = _ONLY_CLASSIFIES.fullmatch(material.edition.text_of(first))
    rules = (first, *others[:1]) if only_classifies else (first,)
    text = " ".join(s for rule in rules for s in statements(material.edition.text_of(rule)))
    if _EVERYDAY_VERB.fullmatch(text):
        return ()
    defines = re.search(r"\bmeans?\b|\bTo (?:do so|[^.]{2,60}(?:,| is to))", text)
    return rules if (defines or only_classifies) and len(text) <= _LONGEST_RECALL else ()


def _echoes_of(name: str) -> re.Pattern[str]:
    """Finds the words that share a stem with a keyword, and so give it away."""
    stems = [word[: min(6, max(4, len(word) - 2))] for word in re.findall(r"\w{4,}", name)]
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, stems or [name]))})\w*", re.IGNORECASE)


def _french_quote(material: Material, rule: str, name: Text) -> str:
    found = rule in material.french and _QUOTED_IN_FRENCH.search(material.french[rule].text)
    title = material.french.get(parent_of(rule))
    if not found:
        return ""
    return _echoes_of(title.text if title else name.english).sub(BLANK, found[1])


def _french_entry(material: Material, entry: GlossaryEntry) -> GlossaryEntry | None:
    glossary = material.graph.edition(material.edition.id, "fr").document.glossary
    if material.graph.is_primer:
        return glossary[material.edition.document.glossary.index(entry)]
    term = term_for(entry.term, "glossary")
    return next((e for e in glossary if term and e.term.casefold() == term.french.casefold()), None)
