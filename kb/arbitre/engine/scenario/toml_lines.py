"""The line on which each key of a scenario stands, which `tomllib` does not keep."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.engine.citing.events import ScenarioError

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"|''' + r"""'{3}.*?'{3,5}|'[^']*'"""
_TOKEN = re.compile(rf"""#[^\n]*|\s+|[\[\]{{}}=,]|(?:{_STRING}|[^\[\]{{}}=,#\n"'])+""", re.DOTALL)


@dataclass
class _Bracket:
    path: str
    items: int | None
    """So far, for a list."""


def with_line(error: ScenarioError, text: str) -> ScenarioError:
    """The same mistake, led by the line of its key or of the nearest thing that holds it."""
    key = re.match(r"`([^`]*)`", str(error))
    lines = dict(reversed(list(_places(text)))) if key else {}
    held = [path for path in lines if key and f"{key[1]}.".startswith((f"{path}.", f"{path}["))]
    return ScenarioError(f"Line {lines[max(held, key=len)]}, {error}") if held else error


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in _TOKEN.findall(text):
        if token.strip() and not token.startswith("#"):
            yield token.strip(), line
        line += token.count("\n")


def _places(text: str) -> Iterator[tuple[str, int]]:
    """Each path, as `fields` writes it, with its line. The text is valid TOML."""
    inside, headings, key = [_Bracket("", None)], Counter[str](), ""
    tokens = _tokens(text)
    for token, line in tokens:
        outer = inside[-1]
        if token in "]}":
            del inside[max(1, len(inside) - 1) :]
        elif token in "=,":
            continue
        elif key or outer.items is not None:
            if outer.items is not None:
                outer.items += 1
                key = f"{outer.path}[{outer.items}]"
                yield key, line
            if token in "[{":
                inside.append(_Bracket(key, 0 if token == "[" else None))
            key = ""
        elif token == "[":
            outer.path = _heading(tokens, headings)
            yield outer.path, line
        else:
            key = ".".join(filter(None, [outer.path, *_parts(token)]))
            yield key, line


def _heading(tokens: Iterator[tuple[str, int]], headings: Counter[str]) -> str:
    name, path = next(tokens)[0], ""
    is_of_a_list = name == "["
    *outer, last = _parts(next(tokens)[0] if is_of_a_list else name)
    for part in outer:
        path += f"{part}[{headings[path + part]}]." if headings[path + part] else f"{part}."
    headings[path + last] += is_of_a_list
    return f"{path}{last}[{headings[path + last]}]" if is_of_a_list else path + last


def _parts(key: str) -> list[str]:
    """Of a key that may be dotted or quoted."""
    table, parts = tomllib.loads(f"{key} = {{}}"), []
    while table:
        ((name, table),) = table.items()
        parts.append(name)
    return parts
