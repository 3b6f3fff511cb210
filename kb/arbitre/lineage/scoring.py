"""Scoring the lineage against the two labelled sets that `docs/lineage.md` describes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from arbitre.edition import Edition
from arbitre.lineage.store import Lineage
from arbitre.text.edition_names import resolve
from arbitre.text.typed_numbers import typed_key
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.holdings import Corpus

# Each set's columns for the numbers that a trace must reach, and those that it must not.
_SETS = {"cited-pairs.tsv": ("new_number",), "hard-traces.tsv": ("must_reach", "must_not_reach")}
_START = ("old_edition", "old_number", "new_edition")


@dataclass(frozen=True, slots=True)
class Case:
    """One labelled row, with where the lineage leads."""

    old_edition: str
    old_number: str
    new_edition: str
    must_reach: tuple[str, ...]
    must_not_reach: tuple[str, ...]
    reaches: tuple[str, ...]

    @property
    def passes(self) -> bool:
        """Whether it reaches all that it must, and nothing that it must not."""
        reached = set(self.reaches)
        return reached.issuperset(self.must_reach) and reached.isdisjoint(self.must_not_reach)


@dataclass(frozen=True, slots=True)
class Score:
    """The result on one set."""

    name: str
    rows: int
    passed: int
    mean_reached: float
    failures: tuple[Case, ...]


def score_lineage(
    corpus: Corpus,
    edition: Callable[[str], Edition],
    folder: Path,
    *,
    use_citations: bool = True,
    use_corrections: bool = False,
) -> list[Score]:
    """One score for each set in the folder. The user's own links play no part."""
    names = [name for name in _SETS if (folder / name).is_file()]
    if not names:
        raise ArbitreError(f"{folder} holds neither {' nor '.join(_SETS)}.")
    if corpus.is_primer:
        raise ArbitreError("The library is empty: get the rules with `arbitre fetch --all`.")
    lineage = Lineage(
        corpus,
        edition,
        use_citations=use_citations,
        use_stated=False,
        use_corrections=use_corrections,
    )
    scores = []
    for name in names:
        cases = list(_cases(lineage, folder / name))
        if not cases:
            raise ArbitreError(f"{name} has no rows.")
        failures = tuple(case for case in cases if not case.passes)
        mean = sum(len(case.reaches) for case in cases) / len(cases)
        scores.append(Score(name, len(cases), len(cases) - len(failures), mean, failures))
    return scores


def _cases(lineage: Lineage, path: Path) -> Iterator[Case]:
    latest = max(lineage.routes.chain, default="")
    columns = (*_START, *_SETS[path.name])
    header, *lines = path.read_text("utf-8-sig", errors="replace").split("\n")
    names = header.split("\t")
    if not set(columns).issubset(names):
        raise ArbitreError(f"{path.name} must open with these, between tabs: {', '.join(columns)}.")
    for line_number, line in enumerate(lines, start=2):
        if not line.strip():
            continue
        row = dict(zip(names, line.split("\t"), strict=False))
        start, number, end, wanted, unwanted, *_ = [*(row.get(name, "") for name in columns), ""]
        try:
            start, end = (resolve(name, lineage.editions, latest) for name in (start, end))
            if (key := typed_key(number)) not in lineage.fingerprints(start):
                raise ArbitreError(f"Edition {start} has no rule {key}.")
        except ArbitreError as error:
            raise ArbitreError(f"{path.name}, line {line_number}: {error}") from None
        reached = lineage.reach(start, key, end)
        yield Case(start, key, end, _numbers(wanted), _numbers(unwanted), reached)


def _numbers(cell: str) -> tuple[str, ...]:
    return tuple(cell.replace(",", " ").split())
