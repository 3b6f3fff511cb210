"""What a rule's page says of the engine: its status, functions and scenarios."""

from dataclasses import dataclass

from arbitre.engine.citations import Function
from arbitre_site.site import Site
from arbitre_site.views.source import Span, blocks_of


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
class CodeView:
    """The code that runs a rule."""

    status: str
    functions: list[tuple[FunctionView, tuple[Span, ...]]]


def module_page(module: str) -> str:
    """The address of a module, given its name within the engine."""
    return f"code/{module}.html"


def function_view(function: Function) -> FunctionView:
    """A cited function."""
    return FunctionView(function.__module__.removeprefix("arbitre.engine."), function.__name__)


def code_view(site: Site, key: str) -> CodeView | None:
    """The code of a rule of the latest edition, if it has any."""
    bound = site.annotations.code.get(key)
    if bound is None:
        return None
    functions = [
        (view, block.spans)
        for view in map(function_view, bound.functions)
        for block in blocks_of(site.graph, view.module)
        if block.name == view.name
    ]
    return CodeView(bound.status, functions)
