"""Reading the mentors' file, or saying what is wrong with it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import zip_longest
from pathlib import Path

from arbitre.study.cards import Text
from arbitre.study.syllabus import syllabus
from arbitre.text.typed_numbers import typed_number
from arbitre.text.typed_sections import typed_section
from arbitre_corpus.books import BOOKS
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.numbers import book_of
from arbitre_corpus.user_tables import Table, tables_of

FILE_NAME = "questions.toml"
VERSION = 1
MAX_BYTES, MAX_QUESTIONS = 2_000_000, 2_000
MAX_LETTERS, MAX_NAME, MAX_WRONG, MAX_CITED = 2_000, 80, 7, 12

_LANGUAGES = ("en", "fr")
_EDITIONS = {"": "edition"} | {book: f"{book}_edition" for book in BOOKS}
_SHARED = ("author", "language", "level", "topic", *_EDITIONS.values())
"""The head gives these to each question that does not give its own."""
_TEXTS = ("situation", "ask", "right", "wrong", "explanation")


@dataclass(frozen=True, slots=True)
class Question:
    """As its mentor wrote it."""

    id: str
    author: str
    topic: str
    level: str
    situation: Text | None
    ask: Text
    options: tuple[Text, ...]
    """The right one first."""
    explanation: Text
    cited: Mapping[str, str]
    """The edition that each rule or section is cited under."""
    table: Table


def file_in(folder: Path | None) -> bytes:
    """What a library's file holds. Nothing if it has none."""
    if folder is None or not (folder / FILE_NAME).is_file():
        return b""
    with (folder / FILE_NAME).open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ArbitreError(f"{FILE_NAME} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    return data


def read_questions(data: bytes) -> list[Question]:
    """Every question, or an error that gives the line and the cause of the first mistake."""
    head, tables = tables_of(data, FILE_NAME, "question")
    if not head.fields and not tables:
        return []
    version = head.fields.get("version")
    if type(version) is int and version > VERSION:
        raise head.fault("version", f"version {version} needs a newer Arbitre.")
    if str(version) != str(VERSION):
        raise head.fault("version", f"the file must open with `version = {VERSION}`.")
    head.refuse_unknown(("version", *_SHARED))
    if len(tables) > MAX_QUESTIONS:
        raise tables[MAX_QUESTIONS].fault("", f"the limit is {MAX_QUESTIONS:,} questions.")
    found: dict[str, Question] = {}
    for own in tables:
        own.refuse_unknown(("id", "rules", *_TEXTS, *_SHARED))
        lines = {field: line for field, line in head.lines.items() if field in _SHARED}
        question = _question(
            Table(FILE_NAME, {**head.fields, **own.fields}, lines | dict(own.lines))
        )
        if (first := found.setdefault(question.id, question)) is not question:
            line = first.table.line_of("id")
            raise own.fault("id", f"the id “{question.id}” is already that of line {line}.")
    return list(found.values())


def edition_field(key: str) -> str:
    """The field that names the edition of a rule or a section."""
    return _EDITIONS[book_of(key)]


def _question(table: Table) -> Question:
    id_, author = table.fields.get("id"), table.fields.get("author")
    if not isinstance(id_, str) or not re.fullmatch(r"[a-z][a-z0-9-]{0,59}", id_):
        raise table.fault(
            "id",
            'give the question an id such as `id = "trample-1"`: a small letter, '
            "then up to 59 small letters, digits or hyphens.",
        )
    if not isinstance(author, str) or not 0 < len(author.strip()) <= MAX_NAME:
        raise table.fault(
            "author", f'name its writer in `author = "…"`, in at most {MAX_NAME} characters.'
        )
    situation, ask, right, wrong, explanation = _texts(table)
    return Question(
        *(id_, " ".join(author.split())),
        _one_of(table, "topic", tuple(syllabus().topics)),
        _one_of(table, "level", tuple(syllabus().levels)),
        situation=situation[0] if situation else None,
        ask=ask[0],
        options=(*right, *wrong),
        explanation=explanation[0],
        cited={key: _edition(table, key) for key in _cited(table)},
        table=table,
    )


def _one_of(table: Table, field: str, known: tuple[str, ...]) -> str:
    value = str(table.fields.get(field, "")).strip().lower()
    if field in table.fields and value not in known:
        raise table.fault(field, f"`{field}` must be one of {', '.join(known)}.")
    return value


def _texts(table: Table) -> list[list[Text]]:
    """Each of `_TEXTS`, which must all be whole in every language that one of them uses."""
    given = {field: _by_language(table, field) for field in _TEXTS}
    used = [code for code in _LANGUAGES if any(code in texts for texts in given.values())]
    for field, texts in given.items():
        if not texts and field != "situation":
            raise table.fault(field, f"this question has no `{field}`.")
        if texts and (missing := [code for code in used if code not in texts]):
            cause = f"`{field}.{missing[0]}` is missing, though other fields use that language."
            raise table.fault(field, cause)
    if len(set(map(len, given["wrong"].values()))) > 1:
        raise table.fault("wrong", "`wrong.en` and `wrong.fr` must list as many answers.")
    for code in used:
        options = [each.casefold() for each in given["right"][code] + given["wrong"][code]]
        if len(set(options)) < len(options):
            raise table.fault(f"wrong.{code}", "two of the answers are the same.")
    return [
        [
            Text(en, fr)
            for en, fr in zip_longest(each.get("en", ()), each.get("fr", ()), fillvalue="")
        ]
        for each in given.values()
    ]


def _by_language(table: Table, field: str) -> dict[str, list[str]]:
    value, language = table.fields.get(field, {}), _one_of(table, "language", _LANGUAGES)
    if not isinstance(value, dict):
        if not language:
            cause = f'write `{field}.fr` or `{field}.en`, or set `language = "fr"` or "en".'
            raise table.fault(field, cause)
        value = {language: value}
    found = {}
    for code, typed in value.items():
        name = f"{field}.{code}"
        if code not in _LANGUAGES:
            raise table.fault(name, f"`{name}` is in neither `en` nor `fr`.")
        if field == "wrong" and not (isinstance(typed, list) and 0 < len(typed) <= MAX_WRONG):
            raise table.fault(name, f'list from 1 to {MAX_WRONG} wrong answers, as `["…", "…"]`.')
        found[code] = [
            _text(table, name, each) for each in (typed if field == "wrong" else [typed])
        ]
    return found


def _text(table: Table, name: str, typed: object) -> str:
    """A blank line starts a paragraph. Any other break is only where the file's line was full."""
    field = name.partition(".")[0]
    if type(typed) is int and typed.bit_length() < MAX_LETTERS:
        return str(typed)
    if not isinstance(typed, str) or not typed.strip():
        raise table.fault(name, f"`{field}` needs some text, in quotes.")
    if len(typed) > MAX_LETTERS:
        raise table.fault(name, f"`{field}` is past the limit of {MAX_LETTERS:,} characters.")
    paragraphs = re.split(r"\n\s*\n", typed.strip())
    return "\n".join(re.sub(r"[ \t\n]+", " ", each).strip() for each in paragraphs)


def _cited(table: Table) -> list[str]:
    typed = table.fields.get("rules")
    listed = [typed] if isinstance(typed, str) else typed
    if not isinstance(listed, list) or not listed or not all(isinstance(n, str) for n in listed):
        cause = 'cite its rules, each in quotes, as in `rules = ["702.19b", "IPG 2.1"]`.'
        raise table.fault("rules", cause)
    if len(listed) > MAX_CITED:
        raise table.fault("rules", f"the limit is {MAX_CITED} rules for a question.")
    keys = []
    for number in listed:
        if len(number) > MAX_NAME or not (key := typed_section(number) or typed_number(number)):
            cause = f"“{number[:MAX_NAME]}” is not a number such as 702.19b or IPG 2.1."
            raise table.fault("rules", cause)
        keys.append(key)
    return keys


def _edition(table: Table, key: str) -> str:
    field = edition_field(key)
    typed = table.fields.get(field)
    try:
        return date.fromisoformat(str(typed).strip()).isoformat()
    except ValueError:
        raise table.fault(
            field if typed else "rules",
            f"give the date of the edition that {key} is from, as `{field} = YYYY-MM-DD`.",
        ) from None
