"""The engine's Python as highlighted spans, with each citation linked to its rule."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import pygments
from pygments.lexers import PythonLexer
from pygments.token import Token

from arbitre import engine
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import Cache, digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_site.web.views.engine_links import rule_href

_STYLES = {
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.String.Doc: "c",
    Token.Comment: "c",
    Token.String: "s",
    Token.Number: "m",
    Token.Name.Function: "f",
    Token.Name.Class: "f",
    Token.Name.Decorator: "d",
}
_ENGINE = Path(engine.__file__).parent
_LEXER = PythonLexer()
_SLICES = 4

_Mark = tuple[str, str, str]
"""A style, a text and, if that text is a cited number, its edition."""


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of source in one style."""

    style: str
    text: str
    href: str = ""


@dataclass(frozen=True, slots=True)
class Block:
    """A function with its decorators or, without a name, what lies between two."""

    name: str
    spans: tuple[Span, ...]


@cache
def page_name(module: str) -> str:
    """What a module goes by in addresses. Its folder only serves to tell namesakes apart."""
    *folders, name = module.split(".")
    if "rules" not in folders:
        return name
    has_namesake = (
        len([path for path in _paths() if path.stem == name and "rules" in path.parts]) > 1
    )
    return f"rules.{folders[-1]}.{name}" if has_namesake else f"rules.{name}"


@cache
def _paths() -> list[Path]:
    """Of the modules that have code, from the engine's folder."""
    return [path.relative_to(_ENGINE) for path in _ENGINE.rglob("*.py") if path.stem != "__init__"]


@cache
def engine_modules() -> dict[str, str]:
    """The source of each module that has code, by its `page_name`."""
    paths = {page_name(".".join(path.with_suffix("").parts)): path for path in _paths()}
    return {name: (_ENGINE / paths[name]).read_text("utf-8") for name in sorted(paths)}


@lru_cache(maxsize=1024)
def blocks_of(graph: RuleGraph, module: str) -> tuple[Block, ...]:
    """A whole module, in order."""
    return tuple(
        Block(name, tuple([_span(graph, *mark) for mark in marks]))
        for name, marks in _highlighted(graph.corpus.cache, module)
    )


def highlighting_jobs(store: Cache) -> list[Callable[[], None]]:
    """The highlighting of every module, in slices that several processes can share."""

    def highlight(modules: list[str]) -> None:
        for module in modules:
            _highlighted(store, module)

    return [partial(highlight, list(engine_modules())[n::_SLICES]) for n in range(_SLICES)]


def _highlighted(store: Cache, module: str) -> Any:
    source = engine_modules()[module]
    return store.remember(
        f"engine/highlighting/{module}",
        digest_of(code_digest(__name__), pygments.__version__, source),
        lambda: [(name, _joined(_marks(text))) for name, text in _cut(source) if text],
    )


def _cut(source: str) -> Iterator[tuple[str, str]]:
    lines, done = source.splitlines(keepends=True), 0
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef):
            start = min([node.lineno, *(part.lineno for part in node.decorator_list)]) - 1
            yield "", "".join(lines[done:start])
            done = node.end_lineno or node.lineno
            yield node.name, "".join(lines[start:done])
    yield "", "".join(lines[done:])


def _span(graph: RuleGraph, style: str, text: str, edition: str) -> Span:
    return Span(style, text, edition and rule_href(graph, edition, text))


def _marks(source: str) -> Iterator[_Mark]:
    citing, edition = False, ""
    for _, kind, text in _LEXER.get_tokens_unprocessed(source):
        cited_in = ""
        if text in ("@implements", ")"):
            citing, edition = text != ")", ""
        elif citing and kind in Token.String and text != '"':
            cited_in, edition = edition, edition or text
        yield _style(kind), text, cited_in


@cache
def _style(kind: tuple[str, ...]) -> str:
    return next((style for family, style in _STYLES.items() if kind[: len(family)] == family), "")


def _joined(marks: Iterator[_Mark]) -> list[_Mark]:
    runs = groupby(marks, itemgetter(0, 2))
    return [(style, "".join(mark[1] for mark in alike), cited) for (style, cited), alike in runs]
