"""The rows of the benchmark, as a Markdown table."""

from benchmarking.measuring import Cost

_UNITS = {"cpu": "s CPU", "wall": "s", "memory": "MB"}


def line(name: str, cpu: str, wall: str, memory: str, target: str = "") -> str:
    """One row, aligned for a terminal too."""
    return f"| {name:58} | {cpu:>8} | {wall:>8} | {memory:>8} | {target:28} |"


HEADER = "\n".join(
    [line("Work", "CPU", "Wall", "Memory", "Target"), line("-" * 58, *["-------:"] * 3, "-" * 28)]
)


def row(name: str, cost: Cost, **limits: float) -> str:
    """A cost beside the limits on its `cpu`, `wall` or `memory`."""
    target = ", ".join(f"{limit:g} {_UNITS[kind]}" for kind, limit in limits.items())
    met = all(getattr(cost, kind) <= limit for kind, limit in limits.items())
    figures = f"{cost.cpu:.2f} s", f"{cost.wall:.2f} s", f"{cost.memory:.0f} MB"
    return line(name, *figures, verdict(target, met=met) if limits else "")


def verdict(target: str, *, met: bool) -> str:
    """A target, and whether it holds."""
    return f"{target}: {'met' if met else 'MISSED'}"
