"""Jinja2 without two general costs, which are a third of the time of a small page."""

from collections.abc import Callable, MutableMapping
from typing import Any

import jinja2
from jinja2.runtime import Context


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja2 would ask each callable whether it wants the context. None of ours does."""
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class QuickEnvironment(jinja2.Environment):
    """Its globals must be set before a template is loaded."""

    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, since each import of a macro would walk Jinja2's live view key by key."""
        return {**self.globals, **(d or {})}
