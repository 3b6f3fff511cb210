"""What stands beside a rule of any edition: the engine's code and the primer's note."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arbitre.binding.code import era_for

__all__ = ["era_for"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that looking up a note does not load the engine.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.code"), name)
