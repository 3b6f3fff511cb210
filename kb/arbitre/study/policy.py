"""Exam questions on tournament policy, from `data/policy/`."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from arbitre.graph import RuleGraph
from arbitre.policy.notes import section_notes
from arbitre.policy.shelf import policy_graphs
from arbitre.study.cards import Card, Kind, Reason, Text
from arbitre.study.material import Material
from arbitre.translations import Status
from arbitre_corpus.numbers import book_of
from arbitre_corpus.primer.content import LANGUAGES
from arbitre_corpus.primer.policy_notes import penalty_name, policy_notes
from arbitre_corpus.primer.typeset import typeset

_FOLDER = Path(__file__).with_name("data") / "policy"
_WORDING = _FOLDER / "wording.toml"
_FIRST_STUDIED_BY = {"regular": "new-judge", "competitive": "store-judge"}
Question = Mapping[str, Any]


def policy_cards(material: Material) -> Iterator[Card]:
    """A question is withdrawn unless all its sections read as in the edition that it follows."""
    keys = _unchanged_sections(material.graph)
    for name, question in written_questions():
        if all(section in keys for section in question["sections"]):
            yield _card(name, question, tuple(keys[section] for section in question["sections"]))


@cache
def written_questions() -> tuple[tuple[str, Question], ...]:
    """Each under its id, with the topic of its file, and the level unless it has its own."""
    found = []
    for path in sorted(set(_FOLDER.glob("*.toml")) - {_WORDING}):
        tables = tomllib.loads(path.read_text("utf-8"))
        shared = {name: tables.pop(name) for name in ("topic", "level")}
        found += [(name, shared | table) for name, table in tables.items()]
    return tuple(found)


def _unchanged_sections(rules: RuleGraph) -> dict[str, str]:
    """From its key in the edition followed to its key today. The notes know which these are."""
    return {
        note.key: key
        for book, graph in policy_graphs(rules).items()
        for key, note in section_notes(graph, graph.latest).items()
        if note.status is Status.CURRENT and note.era == _wording()["editions"][book]
    }


def _card(name: str, question: Question, keys: tuple[str, ...]) -> Card:
    wording = _wording()
    phrases, level = wording["phrase"], wording["level"][question["level"]]
    if "rulings" in question:
        prompt = _text(phrases["ask_ruling"], who=question["ruling_on"])
        options = tuple(map(_ruling, question["rulings"]))
    else:
        prompt = _text(question.get("ask", phrases["ask"]))
        options = tuple(map(_text, question["options"]))
    books = dict.fromkeys(map(book_of, keys))
    editions = ", ".join(f"{book.upper()} {wording['editions'][book]}" for book in books)
    return Card(
        Kind.POLICY,
        name,
        keys[0],
        prompt,
        keys,
        options,
        story=_text([" ".join(parts) for parts in zip(level, question["story"], strict=True)]),
        explanation=(
            Reason(_text(question["why"]), keys),
            Reason(_text(phrases["follows"], editions=editions)),
        ),
        topic=question["topic"],
        level=_FIRST_STUDIED_BY[question["level"]],
    )


def _ruling(code: str) -> Text:
    """`2.3 warning` is an infraction of the IPG with a penalty, and `none` is no infraction."""
    phrases = _wording()["phrase"]
    if code == "none":
        return _text(phrases["no_infraction"])
    number, penalty = code.split()
    return _text(
        [
            form.format(
                infraction=_titles(language)[f"IPG {number}"],
                penalty=penalty_name(penalty, language),
            )
            for language, form in zip(LANGUAGES, phrases["ruling"], strict=True)
        ]
    )


def _text(typed: Sequence[str], **blanks: str) -> Text:
    english, french = (text.format(**blanks) if blanks else text for text in typed)
    return Text(typeset(english, "en"), typeset(french, "fr"))


@cache
def _titles(language: str) -> dict[str, str]:
    return {note.key: note.title for note in policy_notes("ipg", language).rules}


@cache
def _wording() -> dict[str, Any]:
    return tomllib.loads(_WORDING.read_text("utf-8"))
