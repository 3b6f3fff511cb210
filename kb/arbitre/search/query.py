"""The words of a query, in the language that they seem to be in. Mirrored by `query.js`."""

import re
from dataclasses import dataclass

from arbitre.search.analysis import Word
from arbitre.search.index import Scope
from arbitre.search.spelling import Spellings, completions, corrections

_ACCENTED = re.compile("[à-öø-ÿœ]")


@dataclass(frozen=True, slots=True)
class QueryWord:
    """A word that is searched for."""

    text: str
    guesses: Spellings
    quoted: bool


@dataclass(frozen=True, slots=True)
class Query:
    """A query taken apart."""

    words: list[QueryWord]
    languages: dict[str, float]
    """The likeliest, each with its weight."""
    language: str
    """The one among them that answers are best given in."""
    phrases: list[str]


def parse(scope: Scope, text: str, hint: str | None) -> Query:
    """`hint` settles only what the words leave open."""
    words = scope.analyzer.words(text)
    scores = {
        language: sum(_familiarity(scope, language, word.text) for word in words)
        + (language != "en" and bool(_ACCENTED.search(text.lower())))
        for language in scope.vocabulary
    }
    likeliest = [language for language in scores if scores[language] == max(scores.values())]
    language = hint if hint is not None and hint in likeliest else likeliest[0]
    other = scope.weights["unhinted_language"] if hint == language else 1
    quotes = list(re.finditer(scope.settings["analysis"]["quoted"], text))
    outside = [w for w in words if not any(q.start() < w.start < q.end() for q in quotes)]
    # Inside a long question, quotes hold a card's words and not a rule's.
    if len(outside) >= scope.weights["long_question"]:
        quotes = []
    searched: list[QueryWord] = []
    for word in words:
        starred = text[word.end : word.end + 1] == "*"
        if len(searched) == scope.weights["most_words"]:
            break
        if not starred and _is_stop(scope, likeliest, word.text):
            continue
        quoted = any(quote.start() < word.start < quote.end() for quote in quotes)
        guessed = sum(any(each.guesses.values()) for each in searched)
        may_guess = not quoted and guessed < scope.weights["most_guessed_words"]
        guesses = _guesses(scope, word, starred, word.end == len(text)) if may_guess else {}
        searched.append(QueryWord(word.text, guesses, quoted))
    languages = {each: 1 if each == language else other for each in likeliest}
    return Query(searched, languages, language, [quote[1] for quote in quotes])


def is_familiar(scope: Scope, word: str) -> bool:
    """Whether the index knows a word, in some language and inflection."""
    return any(_familiarity(scope, language, word) for language in scope.vocabulary)


def _familiarity(scope: Scope, language: str, word: str) -> int:
    """2 for a word of the language, 1 for an inflection of one."""
    rules = scope.analyzer.language(language)
    if word in scope.vocabulary[language] or word in rules.stop:
        return 2
    stem = rules.stem(word)
    in_thesaurus = stem in scope.settings["thesaurus"].get(language, ())
    return int(in_thesaurus or bool(scope.postings(language, stem)))


def _is_stop(scope: Scope, likeliest: list[str], word: str) -> bool:
    stops = [each for each in scope.vocabulary if word in scope.analyzer.language(each).stop]
    return bool(stops) and not any(word in scope.vocabulary[each] for each in likeliest)


def _guesses(scope: Scope, word: Word, starred: bool, being_typed: bool) -> Spellings:
    familiarity = max(_familiarity(scope, language, word.text) for language in scope.vocabulary)
    if starred or (being_typed and familiarity < 2 and word.text[0] >= "a"):
        completed = completions(scope, word.text)
        if any(completed.values()):
            return completed
    return {} if familiarity else corrections(scope, word.text)
