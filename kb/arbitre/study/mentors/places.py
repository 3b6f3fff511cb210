"""The text of a mentors' file, with the line of each of its fields."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from arbitre_corpus.errors import ArbitreError

FILE_NAME = "questions.toml"

_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#[^\n]*', re.DOTALL
)
_HEADER = re.compile(r"\s*\[\[\s*question\s*\]\]")
_FIELD = re.compile(r"\s*(?:\[\[?\s*(?:question\s*\.\s*)?)?([\w-]+)\s*(?:\.\s*([\w-]+)\s*)?[=.\]]")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_SURELY_UTF8 = re.compile(rb"\xef\xbb\xbf|\xc3[\xa0-\xbc]|\xe2\x80")
_LONGEST_CAUSE = 100
# Each pattern is tried on the parser's message, followed by the line that it is about.
_HINTS = (
    (r"Invalid value\n(.*[=\[,])? *[“”«‘’]", 'Put straight quotes (") around a text.'),
    (r"^Cannot", "A field is given twice: is a line `[[question]]` missing above?"),
    (r"\n *\w*edition *=", "Write a date as 2026-08-07."),
    (r'\n[^"]*[\xa0\u202f]', "Replace the no-break space by an ordinary one."),
    (r"^Unterminated|^Illegal character '.n'", 'Close the quotes. Put a long text between """.'),
    (r"^Unclosed array", "Put a comma between the items of a list, and a ] after the last."),
    (r"^Unescaped", "Write a backslash twice."),
    (r'^Expected newline.*\n[^=]*= *"""', 'Is the closing """ of an earlier text missing?'),
    (r"^Invalid value|^Expected newline", 'Put a text in quotes, and a quote inside it as \\".'),
)


@dataclass(frozen=True, slots=True)
class Table:
    """The head of the file, or one question."""

    fields: Mapping[str, Any]
    lines: Mapping[str, int]
    """By field, such as `wrong` or `wrong.fr`. The table's own line is under the empty name."""

    def line_of(self, field: str = "") -> int:
        """That of the table, for a field that it lacks."""
        return self.lines.get(field) or self.lines.get(field.partition(".")[0]) or self.lines[""]

    def fault(self, field: str, cause: str) -> ArbitreError:
        """The error to raise about a field."""
        return fault_at(self.line_of(field), cause)


def fault_at(line: int, cause: str) -> ArbitreError:
    """Every mistake in the file is told in this form."""
    return ArbitreError(f"{FILE_NAME}, line {line}: {cause}")


def tables_of(data: bytes) -> tuple[Table, list[Table]]:
    """The head, then the questions."""
    text = re.sub(r"\r\n?", "\n", _decoded(data))
    top = _parsed(text)
    first, *others = _lines(text)
    questions = top.pop("question", [])
    head = Table(top, first)
    if "questions" in top:
        raise head.fault("questions", "start each question with `[[question]]`, without an s.")
    if not isinstance(questions, list) or len(questions) != len(others):
        raise head.fault("question", "start each question with a line `[[question]]`.")
    return head, [Table(*each) for each in zip(questions, others, strict=True)]


def _decoded(data: bytes) -> str:
    """As Notepad and its kin save a file. Text that is half UTF-8 is refused, not garbled."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data or data.startswith(b"{\\rtf"):
        raise ArbitreError(f"{FILE_NAME} is not plain text: save it as text, in UTF-8.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        if not _SURELY_UTF8.search(data):
            return data.decode("windows-1252", errors="replace")
        line = error.object.count(b"\n", 0, error.start) + 1
        raise fault_at(line, "this line is not UTF-8 as others are: type it again.") from None


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ArbitreError(f"{FILE_NAME} has brackets nested too deeply.") from None
    except ValueError as error:
        lines, found = text.rstrip("\n").split("\n"), _POSITION.search(str(error))
        cause = _POSITION.sub("", str(error))[:_LONGEST_CAUSE]
        if found and found[1]:
            line = min(int(found[1]), len(lines))
        else:
            # A text that is never closed is noticed only at the end of the file.
            opening = text.rfind('"""') if "Unterminated" in cause else -1
            line = text.count("\n", 0, opening) + 1 if opening >= 0 else len(lines)
        hints = (said for sign, said in _HINTS if re.search(sign, f"{cause}\n{lines[line - 1]}"))
        raise fault_at(
            line, f"this is not valid TOML ({cause}). {next(hints, '')}".strip()
        ) from None


def _lines(text: str) -> list[dict[str, int]]:
    """`tomllib` keeps no positions, so the lines are found again, outside of strings."""
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    tables = [{"": 1}]
    for number, line in enumerate(bare.split("\n"), start=1):
        if _HEADER.match(line):
            tables.append({"": number})
        elif field := _FIELD.match(line):
            tables[-1].setdefault(field[1], number)
            tables[-1].setdefault(f"{field[1]}.{field[2]}", number)
    return tables
