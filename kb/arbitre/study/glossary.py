"""Cards on what a glossary term means."""

import re
from collections.abc import Iterator

from arbitre.study.cards import Card, Kind, Text
from arbitre.study.material import Material
from arbitre.study.sentences import statements

# These glossary entries say where a thing is printed or ruled, and not what it is.
_SAYS_LITTLE = re.compile(
    r"keyword (?:ability|action)|obsolete|^(?:Part of a card|A card type|A zone)\. [^.]*\.$"
    r"|^An? \w+ (?:sub)?type\b[^.]*\.$"
    r"|^Informal|^A (?:term|word|symbol|marker|combination|subtype)\b"
    r"|^Part of the turn|no effect on game|no rules meaning|designation\.$"
    r"|organized play|and part of a card|^A casual variant in which|^See |^One of the five"
    # These describe a card's look or the things on the table.
    r"|^Cards with|\binches\b|-sided die|^A group of unopened|^The collection of"
    r"|^The \w+ symbol appears"
    # These say what a thing is for, and leave out how it works.
    r"|^An? (?:option|optional rule)\b[^.]*\.$|^A system|modifies how|system of|^An ability found"
    r"|a number of \w+ (?:\w+ )?abilities|^To send|^The team who|^A card type \w+ (?:only|in)\b",
    re.IGNORECASE,
)
_SHORTEST_DEFINITION, _LONGEST_DEFINITION = 85, 520
_FEWEST_WORDS_ADDED = 5


def glossary_cards(material: Material) -> Iterator[Card]:
    """Recall the definition of each term that has one sense, and a telling one."""
    edition = material.edition
    keywords = {edition.text_of(key).casefold() for key in material.keywords}
    french = material.graph.edition(edition.id, "fr") if material.graph.is_primer else edition
    for place, entry in enumerate(edition.document.glossary):
        definition = " ".join(statements(entry.definition))
        cited = [key for key in edition.targets.cited_in([entry.definition]) if key in edition]
        if (
            cited
            and "\n" not in entry.definition
            and entry.term.casefold() not in keywords
            and _SHORTEST_DEFINITION <= len(definition) <= _LONGEST_DEFINITION
            and not _SAYS_LITTLE.search(definition)
            and "Obsolete" not in entry.term
            and not material.is_everyday(entry.term.split(",")[0])
            and not _is_circular(material, entry.term, definition)
        ):
            name, answer = material.named(entry.term, "glossary"), material.definition_of(entry)
            if material.graph.is_primer:
                name = Text(entry.term, french.document.glossary[place].term)
            yield Card(Kind.MEANING, subject_of(entry.term), cited[0], name, answer=answer)


def _is_circular(material: Material, term: str, definition: str) -> bool:
    """Whether a definition repeats its term's words, and adds little that a player must learn."""
    stems = {word[:4] for word in re.findall(r"\w+", term.casefold())}
    words = re.findall(r"\w+", definition.casefold())
    repeats = sum(word[:4] in stems for word in words)
    added = {w for w in words if len(w) > 3 and w[:4] not in stems and not material.is_everyday(w)}
    # A second sentence, or an ability after a colon, is something to learn.
    is_bare = len(statements(definition)) == 1 and ":" not in definition
    return is_bare and repeats > len(stems) and len(added) < _FEWEST_WORDS_ADDED


def subject_of(term: str) -> str:
    """A term as part of an id, however it is typeset."""
    return "term-" + "-".join(re.findall(r"[\w∞]+", term.casefold()))
