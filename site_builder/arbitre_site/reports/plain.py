"""A report as lines of text, for the terminal or as Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from arbitre.diff.findings import GLOSSARY
from arbitre.diff.words import Piece
from arbitre_site.language.history import explained
from arbitre_site.language.safe_text import harmless
from arbitre_site.language.strings import Strings
from arbitre_site.reports.framing import Cover, change_names, count_words, key_names, moves
from arbitre_site.reports.outline import Report, Row

_LINE = re.compile(r"\S(?:.*\S)?")
_SPACES = re.compile("  +")
# It opens with the character and looks behind afterwards, which lets the search skip ahead quickly.
_READ_BY_MARKDOWN = re.compile(
    r"[\\`*_\[\]<>~|&#$@:.)+=-]"
    r"(?:(?<![:.)+=-])|(?<=:)(?=//)|(?<=www\.)|(?<=^[-+=])|(?<=^\d[.)])|(?<=^\d\d[.)]))",
    re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Markup:
    """How a format writes each thing. Each is a pattern with one `{}`."""

    title: str
    heading: str
    label: str
    deleted: str
    inserted: str
    paragraph: str
    fold: str
    fold_end: str = ""
    special: re.Pattern[str] | None = None
    """The characters to put a backslash before."""

    def text(self, text: str) -> str:
        """Words from a source, which can then be nothing but words."""
        return harmless(self.special.sub(_escaped, text) if self.special else text)


TEXT = Markup("{}\n", "\n== {} ==\n", "{}", "[-{}-]", "{{+{}+}}", "    {}", "- {}")
COLOUR = Markup(
    "\x1b[1m{}\x1b[0m\n", "\n\x1b[1;4m{}\x1b[0m\n", "\x1b[1m{}\x1b[0m",
    "\x1b[31m[-{}-]\x1b[0m", "\x1b[32m{{+{}+}}\x1b[0m", "    {}", "- {}",
)  # fmt: skip
MARKDOWN = Markup(
    "# {}\n", "\n## {}\n", "### {}", " ~~{}~~ ", " **{}** ", "\n> {}",
    "<details><summary>{}</summary>\n", "</details>\n", _READ_BY_MARKDOWN,
)  # fmt: skip


def lines_of(t: Strings, cover: Cover, report: Report, m: Markup, *, unfold: bool) -> Iterator[str]:
    """With `unfold`, what is folded is listed too, not only counted."""
    yield m.title.format(m.text(cover.title))
    yield from (f"{m.text(notice)}\n" for notice in cover.notices)
    for name, count in report.counts.items():
        yield "- " + count_words(t, report.diff, name, count)
    if not report.counts:
        yield t("diff.no-substance" if report.diff.differences else "diff.nothing")
    folds = [
        (t("diff.swap", old=swap.old, new=swap.new, count=len(rows)), rows)
        for swap, rows in report.swaps
    ]
    for name, rows in (
        ("punctuation", report.punctuation),
        ("followed", report.followed),
        ("renumbered", report.renumbered),
    ):
        folds += [(t(f"diff.{name}", count=len(rows)), rows)] if rows else []
    if folds:
        yield "\n" + t("diff.folded-below" if unfold else "diff.folded-away") + "\n"
        yield from (f"- {label}" for label, _ in folds)
    if report.recurring:
        yield "\n" + t("diff.recurring") + "\n"
        for old, new, count in report.recurring:
            edit = _marked([Piece("deleted", old), Piece("inserted", new)], m)
            yield f"- {edit.strip()} ({count})"
    for section in report.sections:
        number = "" if section.number == GLOSSARY else section.number
        title = f"{number} {section.title.text(t.language)}".strip() or t("rule.untitled")
        yield m.heading.format(m.text(title))
        for row in section.rows:
            yield from _row(t, row, m, report.language)
    if folds and unfold:
        yield m.heading.format(t("diff.folded"))
        for label, rows in folds:
            yield m.fold.format(label)
            for row in rows:
                yield from _row(t, row, m, report.language)
            yield m.fold_end


def _row(t: Strings, row: Row, m: Markup, language: str) -> Iterator[str]:
    found = row.found
    sides = (key_names(t, found, side) for side in dict.fromkeys([found.old, found.new]) if side)
    keys = " → ".join(map(", ".join, sides))
    if not row.passages:
        yield "  - " + m.text(f"{keys} {row.name}".rstrip())
        return
    keyword = f" {row.keyword}" if row.keyword else ""
    changes = ", ".join(name for _, name in change_names(t, found))
    yield m.label.format(m.text(f"{keys}{keyword} ({changes})"))
    for passage in row.passages:
        cue = t(f"rule.example-{language}") + " " if passage.is_example else ""
        for line in (cue + _marked(passage.pieces, m)).split("\n"):
            yield m.paragraph.format(line.strip())
    notes = [*moves(t, found), *(explained(t, stated) for stated in found.explanations)]
    yield from (m.paragraph.format(m.text(note)) for note in notes)
    yield ""


def _marked(pieces: Sequence[Piece], m: Markup) -> str:
    """A mark never spans a line feed or ends on a space: Markdown would not close it."""
    texts = []
    for piece in pieces:
        text = m.text(piece.text)
        if piece.kind != "same":
            text = _within(m.deleted if piece.kind == "deleted" else m.inserted, text)
        texts.append(text)
    return _SPACES.sub(" ", "".join(texts))


def _within(mark: str, text: str) -> str:
    return _LINE.sub(lambda line: mark.format(line[0]), text)


def _escaped(character: re.Match[str]) -> str:
    return f"\\{character[0]}"
