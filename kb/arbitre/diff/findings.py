"""What a comparison of two editions finds."""

from dataclasses import dataclass, replace
from typing import Literal

from arbitre.diff.explanations import Explanation
from arbitre.lineage.fingerprints import COSMETIC, Change
from arbitre_corpus.numbers import is_within

GLOSSARY = "glossary"
RENAMED = "renamed"

Kind = Literal["rule", "heading", "term"]
Fold = Literal["", "editorial", "punctuation", "citations-followed", "renumbered"]


@dataclass(frozen=True, slots=True)
class Difference:
    """What became of a rule, a heading or a glossary entry."""

    kind: Kind
    old: tuple[str, ...]
    """Keys, or a glossary head. Empty for an addition, several for a merge."""
    new: tuple[str, ...]
    changes: tuple[str, ...]
    """Values of `Change`, and `renamed` for a glossary head."""
    section: str
    """Where it belongs: a section or chapter of the new edition if there is one, or `glossary`."""
    old_text: str = ""
    """Where there are several rules, each is a paragraph that starts with its key."""
    new_text: str = ""
    old_examples: tuple[str, ...] = ()
    new_examples: tuple[str, ...] = ()
    swaps: tuple[str, ...] = ()
    """The editorial swaps that account for the whole rewording, if any do."""
    moved: tuple[tuple[str, str], ...] = ()
    """(old key, new key) for each link between these rules and those of another difference."""
    section_is_gone: bool = False
    """The new edition has nothing of that section, so `section` is a number of the old one."""
    is_punctuation: bool = False
    """Its words are the same but for punctuation or capitals."""
    explanations: tuple[Explanation, ...] = ()
    """What has been stated of its links, or of its removal."""
    is_truly_removed: bool = False
    """It was read and has no heir. Of any other `removed` rule, no successor was found."""

    @property
    def folded(self) -> Fold:
        """Why a reader may skip it. Empty for a change of substance."""
        if self.swaps:
            return "editorial"
        if self.is_punctuation:
            return "punctuation"
        if not self.changes or not COSMETIC.issuperset(self.changes):
            return ""
        return "citations-followed" if Change.CITATIONS_FOLLOWED in self.changes else "renumbered"


@dataclass(frozen=True, slots=True)
class EditionDiff:
    """Everything that differs between two editions, in the reading order of the new one."""

    old: str
    new: str
    differences: tuple[Difference, ...]
    unknown_old: tuple[str, ...] = ()
    """Rules of the old text that the new one, an excerpt or a draft, does not speak for."""
    unknown_new: tuple[str, ...] = ()
    unknown_terms: tuple[str, ...] = ()
    """Glossary heads of one text, where the other's glossary is absent or cut off."""
    missing: tuple[str, ...] = ()
    """The releases between the two that the library lacks, any of which may have made a change."""
    book: str = ""

    @property
    def substantive(self) -> tuple[Difference, ...]:
        """The differences that are not folded."""
        return tuple(found for found in self.differences if not found.folded)

    def within(self, section: str, *others: str) -> "EditionDiff":
        """What lies under these chapters, sections or rules of either edition, or `glossary`."""
        sections = (section, *others)

        def inside(keys: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(key for key in keys if any(is_within(key, outer) for outer in sections))

        return replace(
            self,
            differences=tuple(
                found
                for found in self.differences
                if (GLOSSARY in sections if found.kind == "term" else inside(found.old + found.new))
            ),
            unknown_old=inside(self.unknown_old),
            unknown_new=inside(self.unknown_new),
            unknown_terms=self.unknown_terms if GLOSSARY in sections else (),
        )
