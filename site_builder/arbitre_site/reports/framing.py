"""The sentences that frame a report, whatever its format."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.diff import Difference, EditionDiff
from arbitre.text.edition_names import age_order, is_dated
from arbitre_site.language import history
from arbitre_site.language.strings import Strings
from arbitre_site.reports.outline import labels_of

_MOST_NAMED = 20


@dataclass(frozen=True, slots=True)
class Cover:
    """What a report says before its summary."""

    title: str
    old: str
    new: str
    notices: list[str]


def cover_of(
    t: Strings, diff: EditionDiff, files: tuple[str, str] = ("", ""), sections: Sequence[str] = ()
) -> Cover:
    """A text that came from a file goes by that file's name."""
    old, new = files[0] or t.edition(diff.old), files[1] or t.edition(diff.new)
    notices = [t("diff.only", section=", ".join(map(t.key, sections)))] if sections else []
    unadopted = (
        edition for edition in dict.fromkeys((diff.old, diff.new)) if not is_dated(edition)
    )
    notices += [t("diff.never-in-force", text=t.edition(edition)) for edition in unadopted]
    if diff.missing:
        notices.append(history.gap(t, diff.missing, "changes"))
    if diff.old and diff.new and age_order(diff.old) > age_order(diff.new):
        notices.append(t("diff.backwards"))
    for name, unknown, text in (
        ("diff.unknown-rules", list(map(t.key, diff.unknown_old)), new),
        ("diff.unknown-rules", list(map(t.key, diff.unknown_new)), old),
        ("diff.unknown-terms", list(diff.unknown_terms), ""),
    ):
        if unknown:
            named = f" ({', '.join(unknown)})" if len(unknown) <= _MOST_NAMED else ""
            notices.append(t(name, count=len(unknown), text=text) + named)
    title = t("diff.title", old=old, new=new)
    return Cover(f"{diff.book.upper()} · {title}" if diff.book else title, old, new, notices)


def count_words(t: Strings, diff: EditionDiff, name: str, count: int) -> str:
    """A line of the summary. Policy has sections where the rules have rules."""
    of_sections = diff.book and name in ("added", "removed", "reworded")
    return t(f"{'policy' if of_sections else 'diff'}.count-{name}", count=count)


def change_names(t: Strings, found: Difference) -> list[tuple[str, str]]:
    """Each change with its name."""
    return [(label, t(f"change.{label}")) for label in labels_of(found)]


def key_names(t: Strings, found: Difference, keys: Sequence[str]) -> list[str]:
    """The keys of one side of a difference, as a reader knows them."""
    return list(keys if found.kind == "term" else map(t.key, keys))


def moves(t: Strings, found: Difference) -> list[str]:
    """Where the rest of a split rule went, and where the rest of a merged one came from."""
    went = dict.fromkeys(new for _, new in found.moved if new not in found.new)
    came = dict.fromkeys(old for old, _ in found.moved if old not in found.old)
    return [
        t(name, numbers=", ".join(map(t.key, keys)))
        for name, keys in (("diff.went-to", went), ("diff.came-from", came))
        if keys
    ]
