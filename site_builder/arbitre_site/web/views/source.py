"""The engine's Python as highlighted spans, with each citation linked to its rule."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pygments
from pygments.lexers import PythonLexer
from pygments.token import Token

from arbitre import engine
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import digest_of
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
_LEXER = PythonLexer()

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


def page_name(module: str) -> str:
    """What a module goes by in addresses. Folders play no part, so that it can be moved."""
    *folders, name = module.split(".")
    return f"rules.{name}" if "rules" in folders else name


@cache
def engine_modules() -> dict[str, str]:
    """The source of each module that has code, by its `page_name`."""
    folder = Path(engine.__file__).parent
    paths = {
        page_name(".".join(path.relative_to(folder).with_suffix("").parts)): path
        for path in folder.rglob("*.py")
        if path.stem != "__init__"
    }
    return {name: paths[name].read_text("utf-8") for name in sorted(paths)}


@lru_cache(maxsize=256)
def blocks_of(graph: RuleGraph, module: str) -> tuple[Block, ...]:
    """A whole module, in order."""
    source = engine_modules()[module]
    stored = graph.corpus.cache.remember(
        f"highlighting/{module}",
        digest_of(code_digest(__name__), pygments.__version__, source),
        lambda: [(name, _joined(_marks(text))) for name, text in _cut(source) if text],
    )
    return tuple(
        Block(name, tuple([_span(graph, *mark) for mark in marks])) for name, marks in stored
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
