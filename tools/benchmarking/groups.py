"""What is measured, with its targets. Each group can run alone."""

from collections.abc import Iterator
from dataclasses import astuple
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from benchmarking.bench import Bench
from benchmarking.generating import WAYS
from benchmarking.measuring import Cost
from benchmarking.offline import offline_size
from benchmarking.table import line, row, verdict

_STEPS_FOR_ONE_SAMPLED = 13
_SCALE_RUNS = 3
_ABOUT_TENFOLD = 11
# The edition just before it has the most rules of which none keeps its number.
_GREAT_RENUMBERING = "2009-07"
_QUESTION = "J'ai Humilité et Opalescence. Si je lance Croissance gigantesque, que se passe-t-il ?"
_PYODIDE = Path(__file__).parents[2] / "node_modules/pyodide"
_GENERATED = ("2031-01-01", "2032-01-01")


def _lineage(bench: Bench) -> Iterator[str]:
    yield row("`add` the corpus to an empty library", bench.stocking)
    # From the first edition to the last, a trace needs every text and every step.
    cost = bench.cold(bench.library, "trace", "100.1", "--edition", bench.chain[0])
    yield row(f"Read and align {len(bench.chain)} editions from cold", cost, cpu=20)
    steps = list(pairwise(bench.chain))
    sample = steps[::-_STEPS_FOR_ONE_SAMPLED]
    cost, _ = bench.python("-m", "benchmarking.baseline", bench.library, *map("_".join, sample))
    yield row(f"Baseline: `difflib` on every {_STEPS_FOR_ONE_SAMPLED}th step, texts cached", cost)
    scale = len(steps) / len(sample)
    scaled = Cost(cost.cpu * scale, cost.wall * scale, cost.memory)
    yield row(f"The same, its times scaled by {len(steps)}/{len(sample)} steps", scaled)


def _site(bench: Bench) -> Iterator[str]:
    build = ("build", "--out", bench.site)
    yield row("Full site from cold", bench.cold(bench.stocked(), *build), wall=120, memory=1500)
    yield row("Full site with nothing changed", bench.once(bench.library, *build), wall=3)


def _primer(bench: Bench) -> Iterator[str]:
    cost = bench.cold(bench.folder / "empty", "build", "--out", bench.folder / "primer")
    yield row("Primer site from cold", cost, wall=45)


def _commands(bench: Bench) -> Iterator[str]:
    first, before_last, last = bench.chain[0], *bench.chain[-2:]
    hardest = max((each for each in bench.chain if each < _GREAT_RENUMBERING), default=first)
    for command, seconds in (
        ("show 704.5a", 0.5),
        (f"trace 100.1 --edition {first}", 0.5),
        ("search deathtouch trample", 0.5),
        (f"diff {first} {last}", 1.5),
        (f"diff {hardest} {last}", 1.5),
        (f"diff {hardest} {last} --format html", 1.5),
        (f"diff {before_last} {last}", 1.5),
        ("--help", 0.2),
    ):
        yield row(f"`{command}`", bench.warm(bench.library, *command.split()), wall=seconds)


def _cards(bench: Bench) -> Iterator[str]:
    if not bench.cards.exists():
        return
    cost = bench.once(bench.stocked(), "add", bench.cards)
    yield row("`add` all cards", cost, wall=30, memory=500)
    for name in ("Humility", "Ragavan", "Lightening Bolt"):
        yield row(f"`card {name}`", bench.warm(bench.library, "card", name), wall=0.5)
    yield row("`ask`, with three cards", bench.warm(bench.library, "ask", _QUESTION), wall=0.8)
    bench.once(bench.library, "remove", "cards")


def _everything(bench: Bench) -> Iterator[str]:
    library, site = bench.folder / "everything", bench.folder / "site with everything"
    corpus = bench.cards.parents[1]
    bench.once(library, "add", *bench.editions, corpus / "excerpts", corpus / "policy", bench.cards)
    cost = bench.cold(library, "build", "--out", site)
    yield row("Full site with cards and policy from cold", cost, wall=180, memory=1500)
    sizes = [path.stat().st_size for path in site.rglob("*") if path.is_file()]
    yield _size(f"Its files: {len(sizes):,}", "20,000", met=len(sizes) <= 20_000)
    yield _size(f"Its size: {sum(sizes) / 1e6:.0f} MB", "500 MB", met=sum(sizes) <= 500e6)
    download = offline_size(site)
    yield _size(f"Its offline copy: {download / 1e6:.1f} MB", "25 MB", met=download <= 25e6)


def _size(figure: str, target: str, *, met: bool) -> str:
    return line(figure, "", "", "", verdict(target, met=met))


def _engine(bench: Bench) -> Iterator[str]:
    figures = map(float, bench.python("-m", "benchmarking.engine")[1].split())
    targets = {"Characteristics of 50 permanents under 10 effects": 20, "A ten-step scenario": 50}
    for (name, most), took in zip(targets.items(), figures, strict=True):
        yield line(name, f"{took:.1f} ms", "", "", verdict(f"{most} ms CPU", met=took <= most))


def _cases(bench: Bench) -> Iterator[str]:
    shared, library = bench.cards.parents[2], bench.folder / "cases"
    files = shared / "tools/score-cases", shared / "checks/xmage-cases.jsonl"
    if not all(path.exists() for path in (bench.cards, *files)):
        return
    bench.once(library, "add", bench.editions[-1], bench.cards)
    figures = map(float, bench.python("-m", "benchmarking.cases", library, *files)[1].split())
    names = (
        "The median XMage case, with the reading of its cards",
        "The same, of those that get an answer",
    )
    for name, took in zip(names, figures, strict=True):
        yield line(name, f"{took:.1f} ms", "", "", verdict("50 ms CPU", met=took <= 50))


def _board(bench: Bench) -> Iterator[str]:
    if not (bench.cards.exists() and _PYODIDE.is_dir()):
        return
    library, site = bench.folder / "board", bench.folder / "board site"
    bench.once(library, "add", bench.editions[-1], bench.cards)
    yield row("`coverage --cards` from cold", bench.once(library, "coverage", "--cards"), cpu=120)
    bench.once(library, "build", "--out", site, "--pyodide", _PYODIDE)
    _, told = bench.python("-m", "benchmarking.board", site)
    yield line("; ".join(told.splitlines()), "", "", "", "300 ms a move")


def _browser(bench: Bench) -> Iterator[str]:
    _, told = bench.python("-m", "benchmarking.browser", bench.stocked())
    lines = told.splitlines()
    for opening, queries in zip(lines[::2], lines[1::2], strict=True):
        yield line(f"{opening}; {queries.strip()}", "", "", "")


def _release(bench: Bench) -> Iterator[str]:
    build = ("build", "--out", bench.site)
    bench.once(bench.stocked(), *build)
    text = bench.folder / "release.txt"
    bench.python("-m", "benchmarking.generating", "release", bench.library, text)
    day = date.fromisoformat(bench.chain[-1]) + timedelta(days=60)
    bench.once(bench.library, "add", text, "--edition", day)
    name = "Full site after adding an edition, 1 rule in 50 reworded"
    yield row(name, bench.once(bench.library, *build))


def _scale(bench: Bench) -> Iterator[str]:
    tiny = _generated(bench, next(iter(WAYS)), 0)
    for way in WAYS:
        libraries = tiny, _generated(bench, way, 1), _generated(bench, way, 10)
        # A ratio of small differences is at the mercy of one slow run, so the best counts.
        runs = [
            [bench.cold(each, "trace", "100.1", "--edition", _GENERATED[0]) for each in libraries]
            for _ in range(_SCALE_RUNS)
        ]
        best = [min(costs, key=lambda cost: cost.cpu) for costs in zip(*runs, strict=True)]
        yield row(f"A total renumbering, {way}: × 1", best[1])
        yield row("The same × 10", best[2])
        cpu, wall, memory = (
            (ten - start_up) / (one - start_up)
            for start_up, one, ten in zip(*map(astuple, best), strict=True)
        )
        is_met = max(cpu, memory) <= _ABOUT_TENFOLD
        target = verdict(f"about 10, {_ABOUT_TENFOLD} at most", met=is_met)
        yield line("Growth, start-up aside", *(f"× {x:.1f}" for x in (cpu, wall, memory)), target)


def _generated(bench: Bench, way: str, times: int) -> Path:
    """A library of two editions. Zero times is a tiny one, which shows the cost of starting up."""
    library = bench.folder / f"{way} {times}"
    texts = [bench.folder / f"{edition}.txt" for edition in _GENERATED]
    bench.python("-m", "benchmarking.generating", "renumbering", way, times, *texts)
    for edition, text in zip(_GENERATED, texts, strict=True):
        bench.once(library, "add", text, "--edition", edition, "--language", "en")
    return library


# `release` adds to the library, so it comes after every group that reads it.
GROUPS = {
    "lineage": _lineage,
    "site": _site,
    "primer": _primer,
    "commands": _commands,
    "cards": _cards,
    "everything": _everything,
    "engine": _engine,
    "cases": _cases,
    "board": _board,
    "browser": _browser,
    "release": _release,
    "scale": _scale,
}
