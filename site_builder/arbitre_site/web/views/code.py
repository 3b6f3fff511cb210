"""What a rule's page says of the engine: its status, functions and scenarios."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from arbitre.binding.code import RuleBinding
from arbitre.binding.reasons import default_reason, reasons
from arbitre.diff.words import Piece, diff_words
from arbitre.engine.citing.citations import Function
from arbitre_site.web.site import Site
from arbitre_site.web.views.engine_links import rule_href
from arbitre_site.web.views.engine_runs import Showing, showings
from arbitre_site.web.views.source import Span, blocks_of, page_name

_reasons = lru_cache(maxsize=1)(reasons)


@dataclass(frozen=True, slots=True)
class FunctionView:
    """Where a function of the engine is shown."""

    module: str
    name: str

    @property
    def href(self) -> str:
        """From the language's folder."""
        return f"{module_page(self.module)}#{self.name}"


@dataclass(frozen=True, slots=True)
class Cited:
    """The rule that an unverified one descends from."""

    edition: str
    number: str
    href: str
    pieces: tuple[Piece, ...]
    """From its wording to today's. Empty when the library lacks it."""


@dataclass(frozen=True, slots=True)
class CodeView:
    """What the engine makes of a rule."""

    status: str
    reason: Mapping[str, str] = field(default_factory=dict)
    """By language, why it has no code, or what its code leaves out."""
    functions: list[tuple[FunctionView, tuple[Span, ...]]] = field(default_factory=list)
    scenarios: list[Showing] = field(default_factory=list)
    cited: Cited | None = None


def module_page(module: str) -> str:
    """The address of a module, given its `page_name`."""
    return f"code/{module}.html"


def function_view(function: Function) -> FunctionView:
    """A cited function."""
    return FunctionView(page_name(function.__module__), function.__name__)


def code_view(site: Site, key: str) -> CodeView:
    """For any rule of the latest edition."""
    graph, bound = site.graph, site.annotations.code.get(key)
    if bound is None:
        reason = _reasons(graph, graph.latest).get(key, default_reason())
        return CodeView(reason.status, reason.text)
    functions = [
        (view, block.spans)
        for view in map(function_view, bound.functions)
        for block in blocks_of(graph, view.module)
        if block.name == view.name
    ]
    # The scenarios are not played in every edition, so the rule may show under its cited number.
    scenarios = showings(graph, graph.latest).get(key) or showings(graph, bound.cited_edition).get(
        bound.cited_number, []
    )
    cited = _cited(site, key, bound) if bound.status == "unverified" else None
    return CodeView(bound.status, bound.missing, functions, scenarios, cited)


def _cited(site: Site, key: str, bound: RuleBinding) -> Cited:
    edition, number = bound.cited_edition, bound.cited_number
    href = rule_href(site.graph, edition, number)
    pieces = (
        diff_words(site.graph.edition(edition).text_of(number), site.latest.text_of(key))
        if href
        else ()
    )
    return Cited(edition, number, href, pieces)
