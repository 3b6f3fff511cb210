"""Filling in the texts and the formulas of a family, which Jinja reads with `${...}`."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from string import ascii_uppercase
from typing import Any

from jinja2 import Environment, StrictUndefined, Template, pass_context
from jinja2.runtime import Context

from arbitre.study.cards import Text
from arbitre.vocabulary.termbase.terms import term_for

PLAYERS = ("Alex", "Nora", "Omar", "Rosa")
"""By seat. In French, the first and the third are `il`."""

_WHOLE = re.compile(r"\$\{((?:(?!\$\{).)*)\}")
_ELIDED = re.compile(r"[AEIOUÂÉÈÊÎŒ]|Hum", re.IGNORECASE)
_ZONES = {
    "battlefield": Text("on the battlefield", "sur le champ de bataille"),
    "graveyard": Text("in the graveyard", "au cimetière"),
    "exile": Text("in exile", "en exil"),
    "hand": Text("in its owner's hand", "dans la main de son propriétaire"),
    "library": Text("in the library", "dans la bibliothèque"),
    "command": Text("in the command zone", "dans la zone de commandement"),
    "stack": Text("on the stack", "sur la pile"),
}


def _said(language: str, value: Any) -> Any:
    """A card is its name, and what is written in both languages is read in one."""
    value = getattr(value, "name", value)
    if isinstance(value, Text):
        return value.read_in(language)[0]
    return value[language] if isinstance(value, Mapping) else value


def _after(word: str, value: Any) -> str:
    """`de` or `que`, elided before a vowel."""
    said = str(_said("fr", value))
    return f"{word[:-1]}'{said}" if _ELIDED.match(said) else f"{word} {said}"


def _counted(language: str, count: int, one: str, several: str = "") -> str:
    is_one = count == 1 or (count == 0 and language == "fr")
    return f"{count} {one if is_one else several or one + 's'}"


def _listed(language: str, values: Sequence[Any], word: str = "") -> str:
    *others, last = (str(_said(language, value)) for value in values)
    word = word or ("et" if language == "fr" else "and")
    return f"{', '.join(others)} {word} {last}" if others else last


def _by_letter(context: Context, values: Sequence[Any]) -> list[tuple[str, Any]]:
    """Each version starts at another item, or a candidate would learn the right letter."""
    start = context["lettering"] % len(values)
    return list(zip(ascii_uppercase, [*values[start:], *values[:start]], strict=False))


def _lettered(language: str, context: Context, values: Sequence[Any]) -> list[str]:
    return [f"{_said(language, each)} ({letter})" for letter, each in _by_letter(context, values)]


def _letters(context: Context, chosen: Sequence[bool]) -> list[str]:
    return [letter for letter, is_chosen in _by_letter(context, chosen) if is_chosen]


def _term(language: str, word: str) -> str:
    """A type, a colour or a keyword as the engine spells it."""
    found = term_for(word)
    if found is None:
        raise LookupError(f"the termbase lacks `{word}`")
    return found.french if language == "fr" else word


def _mana(generic: int, colored: str = "") -> str:
    return f"{{{max(generic, 0)}}}{colored}" if generic > 0 or not colored else colored


@cache
def _environment(language: str) -> Environment:
    # The result is plain text, which each page or deck escapes in its own way.
    made = Environment(
        variable_start_string="${",
        variable_end_string="}",
        undefined=StrictUndefined,
        finalize=partial(_said, language),
    )
    made.filters |= {
        "de": partial(_after, "de"),
        "que": partial(_after, "que"),
        "count": partial(_counted, language),
        "listed": partial(_listed, language),
        "lettered": pass_context(partial(_lettered, language)),
        "letters": pass_context(_letters),
        "size": lambda size: "/".join(map(str, size)),
        "term": partial(_term, language),
        "where": _ZONES.__getitem__,
        "player": lambda seat: PLAYERS[seat - 1],
    }
    made.globals |= {"min": min, "max": max, "mana": _mana}
    return made


@cache
def _template(source: str, language: str) -> Template:
    return _environment(language).from_string(source)


@cache
def _formula(source: str) -> Callable[[Mapping[str, Any]], Any]:
    return _environment("en").compile_expression(f"({source})", undefined_to_none=False)


def worked_out(formula: str, values: Mapping[str, Any]) -> Any:
    return _formula(formula)(values)


def applies(part: Any, values: Mapping[str, Any]) -> bool:
    """Any item of a family's lists may have a `when`."""
    return not isinstance(part, Mapping) or bool(worked_out(part.get("when", "true"), values))


def in_both(sources: Mapping[str, str], values: Mapping[str, Any]) -> Text:
    return Text(_filled(sources["en"], "en", values), _filled(sources["fr"], "fr", values))


def _filled(source: str, language: str, values: Mapping[str, Any]) -> str:
    is_plain = "${" not in source and "{%" not in source
    return source if is_plain else _template(source, language).render(values)


def filled_in(part: Any, values: Mapping[str, Any]) -> Any:
    """A scenario's data. A string that is one formula becomes its value, and a card its name."""
    if isinstance(part, list):
        return [filled_in(each, values) for each in part if applies(each, values)]
    if isinstance(part, Mapping):
        kept = ((key, each) for key, each in part.items() if key != "when")
        return {_filled(key, "en", values): filled_in(each, values) for key, each in kept}
    if not isinstance(part, str):
        return part
    whole = _WHOLE.fullmatch(part)
    return _said("en", worked_out(whole[1], values)) if whole else _filled(part, "en", values)
