"""The account that `add` and `fetch` keep of what comes into the library."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field

import typer

from arbitre.graph import open_graph
from arbitre_corpus.books import document_option
from arbitre_corpus.cards.adding import CardAddition
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.document import Diagnostic
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import Addition, disagreements
from arbitre_corpus.library.locking import UnwritableError
from arbitre_site.build.aligning import alignment_jobs
from arbitre_site.build.workers import run_jobs
from arbitre_site.cli import card_intake
from arbitre_site.cli.terminal import say, say_json, warn, with_progress

_SHOWN_DIAGNOSTICS = 5


@dataclass(slots=True)
class Intake:
    """What one command has brought into a library, and what it could not."""

    library: Library
    additions: list[Addition] = field(default_factory=list)
    cards: list[CardAddition] = field(default_factory=list)
    failures: list[ArbitreError] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """The editions that were asked for and did not arrive."""
    halted: bool = False

    def __post_init__(self) -> None:
        # A library that cannot be opened is one failure, not one a file.
        self.library.sources()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Note a failure and go on, unless every later attempt would meet it too."""
        try:
            yield
        except ArbitreError as error:
            self.failures.append(error)
            self.halted |= isinstance(error, UnwritableError)

    def conclude(self, as_json: bool) -> None:
        """Failures come last, where they cannot scroll away, and exit with 1."""
        disagreeing = {}
        with self.attempt():
            disagreeing = disagreements(self.library, self.additions)
        if as_json:
            told = {name: list(map(asdict, notes)) for name, notes in disagreeing.items()}
            sources, failures = list(map(_as_json, self.additions)), list(map(str, self.failures))
            account = {"sources": sources, "disagreements": told, "failures": failures}
            cards = list(map(card_intake.addition_as_json, self.cards))
            say_json({**account, "missing": self.missing, "cards": cards})
        else:
            _tell(self.additions, disagreeing)
            for line in card_intake.addition_lines(CardStore(self.library.folder), self.cards):
                say(line)
        if any(addition.changed for addition in self.additions) and not self.halted:
            _prepare(self.library, self.additions)
        for failure in self.failures:
            warn(str(failure))
        if self.failures:
            raise typer.Exit(1)


def diagnostic_line(found: Diagnostic) -> str:
    """A reader's remark, indented under its file."""
    place = f"line {found.line}: " if found.line else ""
    return f"  {place}{found.message} [{found.code}]"


def _tell(additions: list[Addition], disagreeing: dict[str, list[Diagnostic]]) -> None:
    for addition in additions:
        source = addition.source
        held = "; ".join(
            f"{c.name}, {c.rules} {'sections' if c.book else 'rules'}" for c in source.contents
        )
        say(f"{'Added' if addition.changed else 'Already held:'} {source.name} ({held})")
        if credit := source.flags.credit or source.credit:
            say(f"  Credited to {credit}")
        if addition.changed and source.reissued:
            say("  The publisher has corrected this edition: this file replaces the earlier one.")
        _say_first(addition.diagnostics)
    for holding, notes in disagreeing.items():
        say(f"The witnesses of {holding} disagree:")
        _say_first(notes)


def _say_first(diagnostics: Sequence[Diagnostic]) -> None:
    for found in diagnostics[:_SHOWN_DIAGNOSTICS]:
        say(diagnostic_line(found))
    if (more := len(diagnostics) - _SHOWN_DIAGNOSTICS) > 0:
        say(f"  and {more} more")


def _as_json(addition: Addition) -> dict[str, object]:
    return {
        "name": addition.source.name,
        "changed": addition.changed,
        "credit": addition.source.flags.credit or addition.source.credit,
        "contents": [
            {"edition": each.edition, "language": each.language, "rules": each.rules}
            | ({"document": each.book.upper()} if each.book else {})
            for each in addition.source.contents
        ],
        "diagnostics": list(map(asdict, addition.diagnostics)),
    }


def _prepare(library: Library, additions: list[Addition]) -> None:
    """Align the editions now, so that no look-up waits for it."""
    added = sorted({(c.book, c.edition) for a in additions for c in a.source.contents})
    graphs = {book: open_graph(library.folder, document=book) for book in dict(added)}
    for book, edition in added:
        if graphs[book].is_primer or not graphs[book].lineage.joins(edition):
            warn(
                "A translation reaches other editions through the English that it renders: "
                f"get that with `arbitre fetch {edition}{document_option(book)}`."
            )
    # The files are safely in. Whatever stops the aligning is told by the command that needs it.
    with suppress(ArbitreError):
        jobs = [job for graph in graphs.values() for job in alignment_jobs(graph)]
        run_jobs(jobs, with_progress, "Aligning")
