"""The sentences that frame a report, whatever its format."""

from dataclasses import dataclass
from functools import cache

from arbitre.diff import Difference, EditionDiff
from arbitre.diff.findings import RENAMED
from arbitre.text.edition_names import age_order
from arbitre_site.language.strings import Strings

_MOST_NAMED = 20


@dataclass(frozen=True, slots=True)
class Cover:
    """What a report says before its summary."""

    title: str
    old: str
    new: str
    notices: list[str]


def cover_of(
    t: Strings, diff: EditionDiff, files: tuple[str, str] = ("", ""), section: str = ""
) -> Cover:
    """A text that came from a file goes by that file's name."""
    old, new = files[0] or t.edition(diff.old), files[1] or t.edition(diff.new)
    notices = [t("diff.only", section=section)] if section else []
    if diff.old and diff.new and age_order(diff.old) > age_order(diff.new):
        notices.append(t("diff.backwards"))
    for name, unknown, text in (
        ("diff.unknown-rules", diff.unknown_old, new),
        ("diff.unknown-rules", diff.unknown_new, old),
        ("diff.unknown-terms", diff.unknown_terms, ""),
    ):
        if unknown:
            named = f" ({', '.join(unknown)})" if len(unknown) <= _MOST_NAMED else ""
            notices.append(t(name, count=len(unknown), text=text) + named)
    return Cover(t("diff.title", old=old, new=new), old, new, notices)


def change_names(t: Strings, found: Difference) -> list[tuple[str, str]]:
    """Each change with its name."""
    return _named(t.language, found.changes)


@cache
def _named(language: str, changes: tuple[str, ...]) -> list[tuple[str, str]]:
    t = Strings(language)
    return [(c, t("diff.renamed" if c == RENAMED else f"change.{c}")) for c in changes]


def moves(t: Strings, found: Difference) -> list[str]:
    """Where the rest of a split rule went, and where the rest of a merged one came from."""
    went = dict.fromkeys(new for _, new in found.moved if new not in found.new)
    came = dict.fromkeys(old for old, _ in found.moved if old not in found.old)
    return [
        t(name, numbers=", ".join(keys))
        for name, keys in (("diff.went-to", went), ("diff.came-from", came))
        if keys
    ]
