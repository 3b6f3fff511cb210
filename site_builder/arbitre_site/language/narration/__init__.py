"""The engine's events in English or French, worded from the data beside this file."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

from arbitre.engine.citing.events import Event

LANGUAGES = ("en", "fr")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SLOT = re.compile(
    r"(?P<de>\bde )?\{(?P<name>\w+)\}|\((?:(?P<one>[^(){}|]+)\||(?<=\w\())(?P<many>[^(){}|]+)\)"
)
_ARTICLE = re.compile("^(?:la capacité |l[ae] |l’)")
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)


@cache
def phrasebook(language: str) -> dict[str, dict[str, str]]:
    """Plain data that a browser can use too.

    `event`, `illegal` and `undetermined` hold sentences by kind, in which `{name}` stands for
    that fact. `words` holds the facts that are words, and `objects` the bundled objects' names.
    A file such as `event-mana.toml` adds to the part that its name starts with.
    """
    book: dict[str, dict[str, str]] = {}
    for path in sorted(Path(__file__).parent.glob("*.toml")):
        entries = tomllib.loads(path.read_text("utf-8"))
        worded = {key: pair[LANGUAGES.index(language)] for key, pair in entries.items()}
        book.setdefault(path.stem.partition("-")[0], {}).update(worded)
    return book


def narrate(event: Event, language: str, names: Sequence[str] = ()) -> str:
    """One event as plain text. `names` are the players', by seat."""
    sentence = phrasebook(language)[event.category][event.kind]
    text = fill(sentence, event.facts, language, names)
    return text[:1].upper() + text[1:]


def with_card_names(event: Event, called: Mapping[str, str]) -> Event:
    """The same event, with its cards under the names that `called` has for their English ones."""

    def renamed(fact: Any) -> Any:
        if isinstance(fact, list):
            return list(map(renamed, fact))
        if isinstance(fact, dict) and "object" in fact:
            return {"object": card_name(fact["object"], called)}
        return card_name(fact, called) if isinstance(fact, str) else fact

    return replace(event, facts={name: renamed(fact) for name, fact in event.facts.items()})


def card_name(label: str, called: Mapping[str, str]) -> str:
    """`Forest#2` may be `Forêt#2`."""
    name, mark, number = label.partition("#")
    return (called.get(name) or name) + mark + number


def fill(sentence: str, facts: Mapping[str, Any], language: str, names: Sequence[str] = ()) -> str:
    """Put in the facts. `(s)` and `(is|are)` agree with the last number or list before them."""
    is_plural = False

    def worded(found: re.Match[str]) -> str:
        nonlocal is_plural
        if not found["name"]:
            return found["many"] if is_plural else found["one"] or ""
        fact = facts[found["name"]]
        if isinstance(fact, list | int):
            count = len(fact) if isinstance(fact, list) else abs(fact)
            is_plural = count > 1 if language == "fr" else count != 1
        by_role = _BY_ROLE.get(found["name"])
        text = by_role(fact, language) if by_role else word_fact(fact, language, names)
        if not found["de"]:
            return text
        return f"d’{text}" if _VOWEL.match(normalize("NFD", text)) else f"de {text}"

    return _SLOT.sub(worded, sentence)


def word_fact(fact: Any, language: str, names: Sequence[str] = ()) -> str:
    """A number, a word, a seat, an object or a list of those."""
    words = phrasebook(language)["words"]
    if isinstance(fact, list):
        parts = [word_fact(part, language, names) for part in fact]
        return words["and"].join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
    if isinstance(fact, dict) and "seat" in fact:
        seat = fact["seat"]
        return names[seat - 1] if seat <= len(names) else words["seat"].format(seat)
    if isinstance(fact, dict):
        return words["object"].format(object_name(fact["object"], language))
    return words.get(fact, str(fact))


def keyword_name(keyword: str, language: str) -> str:
    """A few keywords are also words for something else, as `defender` is for a player."""
    words, key = phrasebook(language)["words"], keyword.replace(" ", "-")
    return words.get(f"keyword-{key}") or words.get(key, keyword)


def bare_keyword(keyword: str, language: str) -> str:
    """Its name without an article, as in a list."""
    return _ARTICLE.sub("", keyword_name(keyword, language))


def counter_name(kind: str, language: str) -> str:
    """A keyword counter bears the keyword's name."""
    own = phrasebook(language)["words"].get(f"counter-{kind}")
    name = own or bare_keyword(kind, language)
    return f"«\u00a0{name}\u00a0»" if language == "fr" and name[:1].isalpha() else name


_BY_ROLE = {"keyword": keyword_name, "counter": counter_name}


def object_name(name: str, language: str) -> str:
    """`bear-2` is `Bear 2` or `Ours 2`. A name of the user's own stays as it is."""
    known = phrasebook(language)["objects"]
    stem, _, number = name.rpartition("-")
    return (
        f"{known[stem]} {number}" if number.isdecimal() and stem in known else known.get(name, name)
    )
