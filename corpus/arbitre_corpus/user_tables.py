"""A TOML file of `[[tables]]` that a person has typed, with the line of each of its fields."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.saved_text import text_and_encoding

_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\'|#[^\n]*', re.DOTALL
)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_LONGEST_CAUSE = 100
# Each pattern is tried on the parser's message, followed by the line that it is about.
_HINTS = (
    (r"\n(\{\\rtf|.*\x00)", "The file is not plain text: save it as text, in UTF-8."),
    (r"\n *```", "Remove this line of backticks."),
    (r"Invalid value\n(.*[=\[,])?\s*[“”«‘’]", 'Put straight quotes (") around a text.'),
    (r'\n[^"]*"[^"]*”[\s\],]*$', 'Put straight quotes (") around a text.'),
    (r"^Cannot", "A field is given twice: is a line `[[{kind}]]` missing above?"),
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
    """The head of a file, or one of its tables."""

    file: str
    fields: Mapping[str, Any]
    lines: Mapping[str, int]
    """By field, such as `wrong` or `wrong.fr`. The table's own line is under the empty name."""

    def line_of(self, field: str = "") -> int:
        """That of the table, for a field that it lacks."""
        return self.lines.get(field) or self.lines.get(field.partition(".")[0]) or self.lines[""]

    def fault(self, field: str, cause: str) -> ArbitreError:
        """The error to raise about a field."""
        return _fault(self.file, self.line_of(field), cause)

    def refuse_unknown(self, known: tuple[str, ...], advice: str = "") -> None:
        """A misspelt field would otherwise be ignored in silence."""
        for field in self.fields:
            if field not in known:
                raise self.fault(field, f"`{field}` is not one of {', '.join(known)}.{advice}")


def tables_of(data: bytes, file: str, kind: str) -> tuple[Table, list[Table]]:
    """The head, then each table that opens with `[[kind]]`."""
    saved, _ = text_and_encoding(data)
    text = re.sub(r"\r\n?", "\n", saved)
    top = _parsed(text, file, kind)
    first, *others = _lines(text, kind)
    tables = top.pop(kind, [])
    head = Table(file, top, first)
    if f"{kind}s" in top:
        raise head.fault(f"{kind}s", f"start each {kind} with `[[{kind}]]`, without an s.")
    if not isinstance(tables, list) or len(tables) != len(others):
        raise head.fault(kind, f"start each {kind} with a line `[[{kind}]]`.")
    return head, [Table(file, *each) for each in zip(tables, others, strict=True)]


def _fault(file: str, line: int, cause: str) -> ArbitreError:
    return ArbitreError(f"{file}, line {line}: {cause}")


def _parsed(text: str, file: str, kind: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ArbitreError(f"{file} has brackets nested too deeply.") from None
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
        told = f"this is not valid TOML ({cause}). {next(hints, '').format(kind=kind)}"
        raise _fault(file, line, told.strip()) from None


def _lines(text: str, kind: str) -> list[dict[str, int]]:
    """`tomllib` keeps no positions, so the lines are found again, outside of strings."""
    header = re.compile(rf"\s*\[\[\s*{kind}\s*\]\]")
    named = re.compile(
        rf"\s*(?:\[\[?\s*(?:{kind}\s*\.\s*)?)?([\w-]+)\s*(?:\.\s*([\w-]+)\s*)?[=.\]]"
    )
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    tables = [{"": 1}]
    for number, line in enumerate(bare.split("\n"), start=1):
        if header.match(line):
            tables.append({"": number})
        elif field := named.match(line):
            tables[-1].setdefault(field[1], number)
            tables[-1].setdefault(f"{field[1]}.{field[2]}", number)
    return tables
