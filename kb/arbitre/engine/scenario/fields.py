"""Checks on the values in a scenario, each failing with the key and the fix."""

from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, NoReturn

from arbitre.engine.citing.events import ScenarioError

Check = Callable[[Any, str], Any]
"""Takes a value and its key, and returns the value to keep."""
_ANY_TABLE = "{ key = value }"


def fail(key: str, fix: str) -> NoReturn:
    # A quoted key can hold a line break or a terminal escape.
    printable = "".join(c if c.isprintable() else " " for c in f"`{key[:200]}`: {fix}.")
    raise ScenarioError(printable)


def suggest(word: object, known: Collection[str]) -> str:
    typed = str(word)[:40].lower()
    close = [name for name in known if len(typed) > 2 and typed in name.split("-")]
    spelt = {name.lower(): name for name in known}
    close = close or [spelt[name] for name in get_close_matches(typed, spelt, n=1, cutoff=0.65)]
    if len(close or known) == 1:
        return f"write `{next(iter(close or known))}`"
    return f"write one of {', '.join(close or known)}"


def whole(low: int, high: int, what: str = "a whole number") -> Check:
    def check(value: Any, key: str) -> int:
        if type(value) is not int or not low <= value <= high:
            fail(key, f"write {what} from {low} to {high}, without quotes")
        return value

    return check


def word(known: Collection[str]) -> Check:
    def check(value: Any, key: str) -> str:
        if not isinstance(value, str) or value not in known:
            several = isinstance(value, str) and "," in value
            fix = "put each word in its own quotes" if several else suggest(value, known)
            fail(key, f"{str(value)[:40]!r} is unknown; {fix}")
        return value

    return check


def text(value: Any, key: str) -> str:
    if not isinstance(value, str) or not 0 < len(value) <= 200:
        fail(key, "write 1 to 200 characters between quotes")
    return value


def flag(value: Any, key: str) -> bool:
    if not isinstance(value, bool):
        fail(key, "write true or false, without quotes")
    return value


def number_or(number: Check, otherwise: Check) -> Check:
    def check(value: Any, key: str) -> Any:
        is_word = isinstance(value, str) and not value.isdecimal()
        return (otherwise if is_word else number)(value, key)

    return check


def list_of(item: Check, most: int = 100, least: int = 0) -> Check:
    """A lone value stands for a list of one. Positions count from 1."""

    def check(value: Any, key: str) -> tuple[Any, ...]:
        values = value if isinstance(value, list) else [value]
        if not least <= len(values) <= most:
            fail(
                key,
                f"list {most if least == most else f'{least} to {most}'} values, not {len(values)}",
            )
        return tuple(item(each, f"{key}[{place}]") for place, each in enumerate(values, 1))

    return check


def table(value: Any, key: str, example: str = _ANY_TABLE) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        fail(key, f"write a table, as in {example}")
    return value


def table_of(name: Check, item: Check, example: str = _ANY_TABLE) -> Check:
    def check(value: Any, key: str) -> dict[Any, Any]:
        # TOML keys are always text, even when they are seats.
        return {
            name(int(k) if str(k).isdecimal() and len(str(k)) < 9 else k, f"{key}.{k}"): item(
                each, f"{key}.{k}"
            )
            for k, each in table(value, key, example).items()
        }

    return check


def record(
    value: Any, key: str, checks: Mapping[str, Check], required: Collection[str] = ()
) -> dict[str, Any]:
    prefix = f"{key}." if key else ""
    for name in table(value, key or "scenario"):
        if name not in checks:
            fail(f"{prefix}{str(name)[:40]}", f"there is no such key here; {suggest(name, checks)}")
    for name in required:
        if name not in value:
            fail(f"{prefix}{name}", "this key is missing; add it")
    return {name: checks[name](each, f"{prefix}{name}") for name, each in value.items()}
