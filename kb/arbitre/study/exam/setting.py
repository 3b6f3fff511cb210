"""Every question that a library's cards allow, worded and answered."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from arbitre.engine.model.abilities import Card
from arbitre.oracle.compiling import compiled
from arbitre.oracle.described import DescribedCards
from arbitre.study.cards import Text
from arbitre.study.exam.families import Answer, Version, families, versions
from arbitre.study.exam.roles import Actor
from arbitre.study.exam.solving import Outcome, Unanswered, table_of
from arbitre.study.exam.templates import applies, in_both
from arbitre_corpus.cards import model
from arbitre_corpus.cards.store import CardStore
from arbitre_corpus.primer.typeset import typeset

Question = dict[str, Any]
"""Plain data, so that the library's cache can hold it. A text is its English and its French."""


class HeldCards(DescribedCards):
    """The library's cards, by their very names."""

    def __init__(self, store: CardStore | None) -> None:
        self._store = store
        self.held = cache(self._held)
        self._described: dict[str, Card] = {}

    def _held(self, name: str) -> model.Card | None:
        with suppress(KeyError):
            return self._store.card(name) if self._store else None
        return None

    def named(self, name: str) -> tuple[Card, int]:
        card = self.held(name)
        return (compiled(card), 0) if card else super().named(name)

    def described(self, faces: list[dict[str, Any]], layout: str) -> Card:
        """A stand-in comes back in many questions, and is read once."""
        if (key := repr(faces)) not in self._described:
            self._described[key] = super().described(faces, layout)
        return self._described[key]


def questions(store: CardStore | None) -> Iterator[Question]:
    """Stand-ins take over where a real card has come to play otherwise than the family expects."""
    cards = HeldCards(store)
    for version in (each for family in families() for each in versions(family)):
        for tried in [with_real_cards(version, cards)] * bool(store) + [version]:
            with suppress(Unanswered):
                yield question(tried, cards)
                break


def with_real_cards(version: Version, cards: HeldCards) -> Version:
    def cast(value: Any) -> Any:
        card = cards.held(value["card"]) if isinstance(value, Actor) else None
        return replace(value, real=card.faces[0]) if card else value

    return replace(version, values={key: cast(each) for key, each in version.values.items()})


def question(version: Version, cards: HeldCards) -> Question:
    """Raises `Unanswered`."""
    family, values, parts = version.family, version.values, version.family.parts
    board = table_of(family, values)
    outcome = Outcome(board, cards)
    answer = outcome.answer(family, values)
    if answer != version.reasoned:
        raise Unanswered(f"the engine gives {answer}, and the explanation {version.reasoned}")
    for listed, entry in zip(board["cards"], outcome.scenario.cards, strict=True):
        listed["zone"] = entry.zone

    def said(sources: Mapping[str, str], found: Answer = answer) -> list[str]:
        return _typeset(
            in_both(sources, {**values, **dict(zip(parts["reads"], found, strict=True))})
        )

    told = in_both(parts["story"], values).english + in_both(parts["question"], values).english
    on_table = {entry["card"] for entry in parts["table"]["cards"] if applies(entry, values)}
    actors = [values[key] for key in parts["cast"] if key in on_table]
    if stand_ins := {each.name.english: each.name.french for each in actors if not each.real}:
        board["french"] = stand_ins
    shown = (_shown(actor) for actor in actors if actor.name.english in told)
    return {
        "name": version.name,
        "family": family.name,
        "topic": family.topic,
        "story": said(parts["story"]),
        "prompt": said(parts["question"]),
        "options": [said(parts["option"], each) for each in (answer, *version.mistakes)],
        "mistakes": [said(each) for each in version.mistakes.values()],
        "because": [(said(s), s["rules"]) for s in parts["because"] if applies(s, values)],
        "shown": [each for each in shown if any(each["text"]) or each["stats"]],
        "board": board,
    }


def _shown(actor: Actor) -> dict[str, Any]:
    """A real card's French is ours too: the printed one is often missing, or out of date."""
    real, kind, text = actor.real, actor.worded("type"), actor.worded("text")

    if real:
        french = actor.facts.get("french", text.french)
        kind, text = Text(real.type, kind.french), Text(real.text if french else "", french)
    return {
        "name": [actor.name.english, actor.name.french],
        "cost": real.cost if real else actor["cost"],
        "type": [kind.english, typeset(kind.french, "fr")],
        "text": [text.english, typeset(text.french.replace("\n", "\n\n"), "fr")],
        "stats": real.stats if real else actor.stats,
        "is_real": bool(real),
    }


def _typeset(text: Text) -> list[str]:
    english, french = typeset(text.english, "en"), typeset(text.french, "fr")
    return [each[:1].upper() + each[1:] for each in (english, french)]
