"""The site's own words, in one language."""

import tomllib
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from babel.dates import format_date
from babel.numbers import format_decimal

from arbitre.text.edition_names import is_dated
from arbitre_corpus.numbers import APPENDIX, book_of
from arbitre_corpus.primer.typeset import typeset

LANGUAGES = ("en", "fr")
_STRINGS = Path(__file__).parent


@cache
def strings(language: str) -> dict[str, str | list[str]]:
    """Every string of the files beside this one. A list holds a singular and a plural."""
    files = sorted(path.stem for path in _STRINGS.glob("*.toml"))
    names = [f"{file}.{key}" for file in files for key in _typed(file)]
    return {name: _string(name, language) for name in names}


@cache
def _string(name: str, language: str) -> str | list[str]:
    file, _, key = name.partition(".")
    typed = _typed(file)[key][language]
    if isinstance(typed, str):
        return typeset(typed, language)
    return [typeset(form, language) for form in typed]


@cache
def _typed(file: str) -> dict[str, Any]:
    return tomllib.loads((_STRINGS / f"{file}.toml").read_text("utf-8"))


@dataclass(frozen=True, slots=True)
class Strings:
    """Called with a string's name (`file.key`) and the values of its placeholders."""

    language: str

    def __call__(self, name: str, /, **values: object) -> str:
        text = _string(name, self.language)
        if not values and isinstance(text, str) and "{" not in text:
            return text
        count = values.get("count")
        if isinstance(text, list):
            text = text[0 if count == 1 or (count == 0 and self.language == "fr") else 1]
        if isinstance(count, int):
            values["count"] = format_decimal(count, locale=self.language)
        return text.format_map(values)

    def edition(self, edition: str) -> str:
        """An edition's date in words, or its name."""
        return _date(edition, self.language) if is_dated(edition) else self(f"frame.{edition}")

    def key(self, key: str) -> str:
        """A rule's number as it is printed, or the name of a passage or of the glossary."""
        name = key.partition("~")[0]
        if name[:1].isdigit():
            return name
        if book_of(name):
            return name.replace(APPENDIX, self("policy.appendix"))
        known = "words.glossary" if name == "glossary" else f"passage.{name}"
        in_words = name.replace("-", " ").capitalize()
        return self(known) if known in strings(self.language) else in_words

    def symbol(self, code: str) -> str:
        """A symbol such as `T` or `W/U` in words."""
        known = strings(self.language)
        return f" {self('symbol.or')} ".join(
            self(f"symbol.{half}")
            if f"symbol.{half}" in known
            else self("symbol.generic", amount=half)
            for half in code.split("/")
        )

    def language_name(self, language: str) -> str:
        """The name of a language of the rules."""
        return self(f"frame.language-{language}")


@cache
def _date(day: str, language: str) -> str:
    words = format_date(date.fromisoformat(day), "long", locale=language)
    return f"1er{words[1:]}" if language == "fr" and words.startswith("1 ") else words
