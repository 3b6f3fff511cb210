"""The engine's source, as the pages show it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from arbitre_site.site import Site


@dataclass(frozen=True, slots=True)
class FunctionView:
    """A function of the engine."""

    name: str
    href: str
    source: Markup


@dataclass(frozen=True, slots=True)
class CodeView:
    """The code that runs a rule."""

    status: str
    functions: list[FunctionView]
    cited_edition: str
    cited_number: str


def module_page(module: str) -> str:
    """The address of a module of the engine."""
    return f"code/{module.removeprefix('arbitre.engine.')}.html"


@cache
def function_view(function: Callable[..., object]) -> FunctionView:
    """A function with its highlighted source. Pygments escapes what it marks up."""
    source = highlight(inspect.getsource(function), PythonLexer(), HtmlFormatter(nowrap=True))
    href = f"{module_page(function.__module__)}#{function.__name__}"
    return FunctionView(function.__name__, href, Markup(source))


def code_view(site: Site, key: str) -> CodeView | None:
    """The code of a rule of the latest edition, if it has any."""
    bound = site.annotations.code.get(key)
    if bound is None:
        return None
    functions = list(map(function_view, bound.functions))
    return CodeView(bound.status, functions, bound.cited_edition, bound.cited_number)
