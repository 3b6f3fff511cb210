"""What a reader makes of a source: one edition, in one language, as plain text."""

from dataclasses import dataclass

from arbitre_corpus.numbers import is_within


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """Something in a source that a reader could not take at face value."""

    code: str
    line: int
    message: str


@dataclass(frozen=True, slots=True)
class Heading:
    """The title of a chapter (`8`) or of a section (`807`)."""

    number: str
    title: str


@dataclass(frozen=True, slots=True)
class Rule:
    """A numbered rule or subrule, or a passage of prose under its slug."""

    number: str
    text: str
    """Paragraphs are separated by one line feed."""
    examples: tuple[str, ...] = ()
    """Without their "Example:" cue."""
    occurrence: int = 1
    """Above 1 where a source gives one number to several rules."""
    title: str = ""
    """Only a passage of prose or a section of policy has one."""
    last_changed: str = ""
    """The ISO date that a digest stamps on the rule."""
    kinds: str = ""
    """For a section of policy, a letter that says what each paragraph is: see `sections`."""

    @property
    def key(self) -> str:
        """Unique within an edition: the number, or `702.30d~2` for its second use."""
        return self.number if self.occurrence == 1 else f"{self.number}~{self.occurrence}"


@dataclass(frozen=True, slots=True)
class GlossaryEntry:
    """A glossary head with its definition, one sense or paragraph a line."""

    term: str
    definition: str
    english: str = ""
    """The English head that it translates, where its source says."""


@dataclass(frozen=True, slots=True)
class Amendment:
    """A draft's instruction about the edition that it amends."""

    action: str
    """`change` or `add`."""
    targets: tuple[str, ...]
    """Numbers of rules or sections, or glossary heads."""
    remark: str = ""
    placeholder: bool = False
    """The draft announces this change and gives no wording for it."""


@dataclass(frozen=True, slots=True)
class Extent:
    """What a document speaks for. Outside it a rule is unknown, never removed."""

    whole: bool
    """It holds every numbered rule of its edition."""
    numbers: tuple[str, ...] = ()
    """Otherwise, the sections that it holds whole and the lone rules that it holds."""
    glossary: bool = False
    """It holds the glossary to its end."""

    def covers(self, key: str) -> bool:
        """Whether the absence of this number from the document means that there is no such rule."""
        return self.whole or any(
            key == held or (held.isdigit() and is_within(key, held)) for held in self.numbers
        )


@dataclass(frozen=True, slots=True)
class Document:
    """One witness of an edition, or several merged."""

    edition: str
    """An ISO date, `2004-draft` or `melee-prose`. Empty when the text states none."""
    language: str
    extent: Extent
    rules: tuple[Rule, ...]
    headings: tuple[Heading, ...] = ()
    glossary: tuple[GlossaryEntry, ...] = ()
    introduction: str = ""
    amendments: tuple[Amendment, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    book: str = ""
    """`ipg`, `jar` or `mtr`. Empty for the Comprehensive Rules."""
