"""The engine's Python as highlighted spans, with each citation linked to its rule."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from pygments.lexers import PythonLexer
from pygments.token import Token

from arbitre import engine
from arbitre.graph import RuleGraph
from arbitre_site.views.engine_links import rule_href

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
def engine_modules() -> dict[str, str]:
    """The source of each module that has code, by its name within the engine."""
    folder = Path(engine.__file__).parent
    return {
        ".".join(path.relative_to(folder).with_suffix("").parts): path.read_text("utf-8")
        for path in sorted(folder.rglob("*.py"))
        if path.stem != "__init__"
    }


@lru_cache(maxsize=256)
def blocks_of(graph: RuleGraph, module: str) -> tuple[Block, ...]:
    """A whole module, in order."""
    return tuple(
        Block(name, tuple(_joined(_spans(graph, text))))
        for name, text in _cut(engine_modules()[module])
        if text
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


def _spans(graph: RuleGraph, source: str) -> Iterator[Span]:
    citing, edition = False, ""
    for _, kind, text in _LEXER.get_tokens_unprocessed(source):
        href = ""
        if text in ("@implements", ")"):
            citing, edition = text != ")", ""
        elif citing and kind in Token.String and text != '"':
            href = rule_href(graph, edition, text) if edition else ""
            edition = edition or text
        yield Span(_style(kind), text, href)


@cache
def _style(kind: tuple[str, ...]) -> str:
    return next((style for family, style in _STYLES.items() if kind[: len(family)] == family), "")


def _joined(spans: Iterator[Span]) -> Iterator[Span]:
    for (style, href), alike in groupby(spans, lambda span: (span.style, span.href)):
        yield Span(style, "".join(span.text for span in alike), href)
