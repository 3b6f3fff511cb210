"""The layout of the chart of growth and change by edition."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from arbitre_site.web.views.releases import Release

_MOST_YEARS = 6


@dataclass(frozen=True, slots=True)
class Plot:
    """Positions are percentages, so that labels keep their size at any width."""

    levels: list[tuple[int, float]]
    """The value and the height of each line of the grid."""
    points: list[tuple[float, float]]
    """One for each edition."""


@dataclass(frozen=True, slots=True)
class Chart:
    """Two plots over one axis of time."""

    years: list[tuple[int, float]]
    growth: Plot
    change: Plot
    busiest: Release


def chart_of(first_rules: int, releases: Sequence[Release]) -> Chart:
    """`first_rules` is the size of the edition before the first release."""
    days = [date.fromisoformat(day) for day in (releases[0].previous, *(r.id for r in releases))]
    start, end = date(days[0].year, 1, 1), date(days[-1].year, 12, 31)

    def across(day: date) -> float:
        return round(100 * (day - start).days / (end - start).days, 2)

    every = next(n for n in (1, 2, 5, 10, 100, 10_000) if (end.year - start.year) / n < _MOST_YEARS)
    years = [year for year in range(start.year, end.year + 1) if year % every == 0]
    places = [across(day) for day in days]
    return Chart(
        [(year, across(date(year, 1, 1))) for year in years],
        _plot(places, [first_rules, *(release.rules for release in releases)]),
        _plot(places[1:], [release.changed for release in releases]),
        max(releases, key=lambda release: release.changed),
    )


def _plot(places: Sequence[float], values: Sequence[int]) -> Plot:
    highest = max(1, *values)
    step = next(s for n in range(9) for m in (1, 2, 5) if 4 * (s := m * 10**n) >= highest)

    def height(value: int) -> float:
        return round(100 - 100 * value / highest, 2)

    return Plot(
        [(level, height(level)) for level in range(0, highest + 1, step)],
        [(place, height(value)) for place, value in zip(places, values, strict=True)],
    )
