"""What the graph asks of a body of texts, be it a user's library or the primer."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from arbitre_corpus.cache import Cache
from arbitre_corpus.document import Document


@dataclass(frozen=True, slots=True)
class Provenance:
    """Where one witness came from."""

    name: str
    """The file's name, without its folder."""
    sha256: str
    format: str
    official: bool
    """It is a catalogued or whole English rulebook. A translation never is."""
    url: str = ""
    credit: str = ""
    """Who translated it, as the user or the file says. It is plain text, on one line."""

    @property
    def credited(self) -> str:
        """Whom to name beside its text: its authors if they are known, or else the file."""
        return self.credit or self.name


@dataclass(frozen=True, slots=True)
class Holding:
    """One edition in one language, described without reading its text."""

    edition: str
    language: str
    whole: bool
    rules: int
    digest: str
    """Changes whenever the merged document could."""
    witnesses: tuple[Provenance, ...]
    """The one that wins comes first."""


class Corpus(Protocol):
    """A body of texts."""

    @property
    def book(self) -> str:
        """Which tournament document it holds. Empty for the rules."""

    @property
    def cache(self) -> Cache:
        """Where work derived from these texts is kept."""

    @property
    def is_primer(self) -> bool:
        """Whether its texts are the project's own notes, and not the rules."""

    @property
    def given_links(self) -> Callable[[str, str], list[tuple[str, str]]] | None:
        """The links from one edition to the next, where they are known and need no aligning."""

    @property
    def folder(self) -> Path | None:
        """Where a user keeps files of their own, such as `links.toml`."""

    def holdings(self) -> tuple[Holding, ...]:
        """Everything held, in no set order."""

    def document(self, edition: str, language: str) -> Document:
        """The merged witnesses of one holding."""
