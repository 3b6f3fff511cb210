"""What one `fetch` asks for, and its account of what did not arrive."""

from collections import defaultdict
from datetime import date

from arbitre_corpus import catalogue
from arbitre_corpus.catalogue import CatalogueEntry
from arbitre_corpus.downloading import UnreachableError
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.fetching import Fetcher
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import Addition
from arbitre_corpus.library.locking import UnwritableError
from arbitre_site.cli.intake import Intake
from arbitre_site.cli.terminal import warn, with_progress

_NAMED_EDITIONS = 12


class FetchRun:
    """One failure stops no other download, unless the library itself takes no writes."""

    def __init__(self, intake: Intake, book: str = "") -> None:
        self._intake, self._book = intake, book
        self._fetcher = Fetcher(Library(intake.library.folder, book) if book else intake.library)
        self._missed: dict[str, ArbitreError] = {}
        self._page_failure: ArbitreError | None = None

    def bring(self, entries: list[CatalogueEntry]) -> None:
        """Fetch each of these editions."""
        for entry in with_progress(entries, "Fetching"):
            self._bring(entry)

    def bring_linked(self) -> str:
        """Fetch the edition that the publisher's page links to, and return it if it came."""
        with self._intake.attempt():
            try:
                return "" if self._intake.halted else self._note(self._fetcher.fetch_linked())
            except UnwritableError:
                raise
            except ArbitreError as error:
                self._page_failure = error
        return ""

    def bring_in_force(self, linked: str) -> None:
        """Fetch the catalogue's last, unless the `linked` edition replaces it today.

        Failing that, go back as far as the first edition that an archive keeps.
        """
        for entry in reversed(catalogue.of(self._book)):
            if entry.edition <= linked <= str(date.today()) or self._bring(entry) or entry.sha256:
                return

    def bring_corrections(self, linked: str) -> None:
        """Ask again for the files that the publisher may have replaced, `linked` aside."""
        for entry in catalogue.of(self._book):
            if not entry.is_edition(linked) and not self._intake.halted:
                with self._intake.attempt():
                    if (again := self._fetcher.fetch_again(entry)) and again.changed:
                        self._note(again)

    def account(self, *, needs_page: bool) -> None:
        """Tell each cause once, with the editions that it kept away."""
        errors = self._missed.values()
        hosts = [host for e in errors if isinstance(e, UnreachableError) for host in e.hosts]
        by_cause = defaultdict(list)
        for edition, error in self._missed.items():
            cause = UnreachableError(*hosts) if isinstance(error, UnreachableError) else error
            by_cause[str(cause)].append(edition)
        for told, editions in by_cause.items():
            more = len(editions) - _NAMED_EDITIONS
            named = ", ".join(editions[:_NAMED_EDITIONS]) + (f" and {more} more" * (more > 0))
            self._intake.failures.append(ArbitreError(f"{told} Not fetched: {named}."))
        self._intake.missing += self._missed
        if self._page_failure and needs_page:
            self._intake.failures.append(self._page_failure)
        elif self._page_failure and self._intake.additions:
            warn(f"A later edition may exist, as the publisher gave none. {self._page_failure}")

    def _bring(self, entry: CatalogueEntry) -> bool:
        with self._intake.attempt():
            try:
                return not self._intake.halted and bool(self._note(self._fetcher.fetch(entry)))
            except UnwritableError:
                raise
            except ArbitreError as error:
                self._missed[f"{entry.book.upper()} {entry.edition}".lstrip()] = error
        return False

    def _note(self, addition: Addition) -> str:
        if all(addition.source != other.source for other in self._intake.additions):
            self._intake.additions.append(addition)
        return addition.source.contents[0].edition
