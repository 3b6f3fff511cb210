"""Cards that ask which keyword stands for a text."""

import re
from collections.abc import Iterator
from itertools import combinations, islice

from arbitre.study.cards import BLANK, Author, Card, Kind, Text
from arbitre.study.hiding import echoes_of, without_name
from arbitre.study.material import Material
from arbitre.study.sentences import statements

_QUOTED = re.compile(r" means ((?:“[^“”]+”(?:,? and |,? )?)+)")
_QUOTED_IN_FRENCH = re.compile(r"signifie\W*[«“]\s?([^«»“”]+?)\s?[»”]")
_SHORTEST_QUOTE, _LONGEST_QUOTE = 30, 460
_PLAUSIBLE = 0.35
"""A keyword whose text is less like the right one than this fools nobody."""
_LIKE_LENGTH = 0.1
_MOST_BLANKS = 4
_FEWEST_CLUES = 8
"""The different words that a text must keep once its keyword is blanked."""


def keyword_cards(material: Material) -> Iterator[Card]:
    """One for each keyword that stands for a text, if others could be taken for it."""
    edition = material.edition
    if material.graph.is_primer:
        quotes = {key: text.english for key, text in material.keyword_definitions.items()}
    else:
        quotes = {key: found for key in material.keywords if (found := quote_of(material, key))}
    likeness = _likeness(material, quotes)
    for key in quotes:
        kind, rule = material.keywords[key], edition.children(key)[0]
        name = material.named(edition.text_of(key), kind)
        if material.graph.is_primer:
            english = without_name(quotes[key], [name.english])
        else:
            english = echoes_of(name.english).sub(BLANK, quotes[key])
        rivals = [
            material.named(edition.text_of(other), kind)
            for other in _rivals(material, key, quotes, likeness[key])
        ]
        if len(rivals) >= 2 and (BLANK not in english or len(_words(english)) > _FEWEST_CLUES):
            prompt = _with_french(material, key, english)
            if prompt.french or not material.graph.is_primer:
                yield Card(Kind.KEYWORD, key, rule, prompt, (rule,), (name, *rivals))


def _likeness(material: Material, quotes: dict[str, str]) -> dict[str, dict[str, float]]:
    """How alike the texts of two keywords are, where both are the same sort of ability."""
    likeness: dict[str, dict[str, float]] = {key: {} for key in quotes}
    forms = {key: _forms(quote) for key, quote in quotes.items()}
    for one, other in combinations(quotes, 2):
        if material.keywords[one] == material.keywords[other] and forms[one] & forms[other]:
            score = material.vocabulary.similarity(quotes[one], quotes[other])
            if score >= _PLAUSIBLE:
                likeness[one][other] = likeness[other][one] = score
    return likeness


def _rivals(
    material: Material, key: str, quotes: dict[str, str], likeness: dict[str, float]
) -> list[str]:
    """The keywords that could be taken for this one and could not be defended, likeliest first."""
    edition, quote = material.edition, quotes[key]

    def nearness(other: str) -> float:
        # A short text fits inside many longer ones without resembling them.
        shorter, longer = sorted((len(quote), len(quotes[other])))
        return likeness[other] + _LIKE_LENGTH * shorter / longer

    echoes = echoes_of(max(edition.text_of(key).split(), key=len))
    # One that says all this text says, one that it uses, or a variant of it, could be defended.
    rivals = (
        other
        for other in sorted(likeness, key=nearness, reverse=True)
        if not _words(quote) <= _words(quotes[other])
        and not echoes_of(edition.text_of(other)).search(quote)
        and not echoes.search(quotes[other])
    )
    return list(islice(rivals, 3))


def _forms(quote: str) -> set[str]:
    """Which of triggered, activated and static a text's abilities are."""
    return {
        "triggered" if re.match("When|At ", part) else "activated" if ": " in part else "static"
        for part in re.findall("“([^”]+)”", quote) or [quote]
    }


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w+/-]+", text.casefold()))


def quote_of(material: Material, key: str) -> str:
    """The text that the first subrule says a keyword stands for, if that is all of it."""
    text = material.edition.text_of(material.edition.children(key)[0])
    found = _QUOTED.search(text)
    if not found or text.count(" means ") > 1 or not (quote := found[1].strip()).endswith(".”"):
        return ""
    parts = quote.count("“")
    if parts == 1 and re.search(r"(?:two|three) (?:\w+ )?abilities", text):
        return ""
    if not _SHORTEST_QUOTE <= len(quote) <= _LONGEST_QUOTE:
        return ""
    return quote if parts > 1 else quote[1:-1]


def _with_french(material: Material, key: str, english: str) -> Text:
    """The first French account of a keyword that still says enough once its names are blanked."""
    title = material.edition.text_of(key)
    names = [title]
    if term := material.termbase.term_for(title, material.keywords[key]):
        names += [term.french, *term.french_variants]
    if translated := material.translated.get(key):
        names.append(translated.text)
    for text, author in _french_accounts(material, key, is_one_quote="“" not in english):
        french = without_name(text, names)
        if _SHORTEST_QUOTE <= len(french) <= _LONGEST_QUOTE and french.count(BLANK) <= _MOST_BLANKS:
            return Text(english, french, author)
    return Text(english)


def _french_accounts(
    material: Material, key: str, *, is_one_quote: bool
) -> Iterator[tuple[str, Author | None]]:
    rule = material.edition.children(key)[0]
    translated = None if material.graph.is_primer else material.translated.get(rule)
    # The French pattern reads one quotation, which is not all of a text that has several.
    if translated and is_one_quote and (found := _QUOTED_IN_FRENCH.search(translated.text)):
        yield found[1], translated.author
    if note := material.noted.get(rule):
        yield " ".join(statements(note.text)), note.author
    if definition := material.keyword_definitions.get(key):
        yield definition.french, definition.french_by
