"""The language of a run of rules, or its two languages when a page shows both."""

from collections import Counter, defaultdict
from operator import attrgetter

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.reading.body import Passage
from arbitre_corpus.reading.cues import LANGUAGES, language_of, language_votes

_SAMPLE = 40


def main_language(texts: list[str]) -> str:
    """The language of these paragraphs. A few words that tell nothing are taken for English."""
    sample = texts[:: len(texts) // _SAMPLE + 1]
    votes, words = language_votes(" ".join(text[:400] for text in sample))
    language, count = votes.most_common(1)[0] if votes else ("en", 0)
    if words >= 60 and count * 9 < words:
        raise ArbitreError(
            f"its language is none of {', '.join(LANGUAGES)}; name it with --language."
        )
    return language


def split_languages(passages: list[Passage]) -> dict[str, list[Passage]]:
    """Each language's rules, in the page's order of languages; empty if the page has one.

    A number may be printed once for each language, or once above both.
    """
    numbers = list(dict.fromkeys(map(attrgetter("number"), passages)))
    sampled = set(numbers[:: len(numbers) // _SAMPLE + 1])
    sample = _by_number([passage for passage in passages if passage.number in sampled]).values()
    pairs = Counter(
        tuple(dict.fromkeys(filter(None, map(language_of, texts))))
        for group in sample
        if len(texts := [text for passage in group for text in passage.paragraphs]) > 1
    )
    languages = next((pair for pair, _ in pairs.most_common() if len(pair) == 2), None)
    if languages is None or pairs[languages] * 3 < len(sample):
        return {}
    found: dict[str, list[Passage]] = {language: [] for language in languages}
    for number, group in _by_number(passages).items():
        halves = {language: Passage(number, group[0].line, []) for language in languages}
        for language, text in _sorted_out([t for p in group for t in p.paragraphs], languages):
            halves[language].paragraphs.append(text)
        for language, text in _sorted_out([t for p in group for t in p.examples], languages):
            halves[language].examples.append(text)
        for language, half in halves.items():
            if half.paragraphs:
                found[language].append(half)
    return found


def _by_number(passages: list[Passage]) -> dict[str, list[Passage]]:
    groups = defaultdict(list)
    for passage in passages:
        groups[passage.number].append(passage)
    return groups


def _sorted_out(texts: list[str], languages: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each text with its language. One that does not tell, such as a title, goes by its place."""
    told = [found if (found := language_of(text)) in languages else "" for text in texts]
    if len(texts) == 2 and (told[0] == told[1] or not all(told)):
        reverse = told[0] == languages[1] != told[1] or told[1] == languages[0] != told[0]
        if not all(told) or min(map(len, texts)) < 40:
            told = list(languages[::-1] if reverse else languages)
    return [
        (language or languages[index * 2 // len(texts)], text)
        for index, (language, text) in enumerate(zip(told, texts, strict=True))
    ]
