"""The board's words in one language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from arbitre.engine.citing.events import ROUTINE, Event
from arbitre.engine.model.scenario import Step
from arbitre.engine.model.state import StackItem
from arbitre.vocabulary.termbase import term_for
from arbitre_site.language.narration import (
    card_name,
    narrate,
    phrasebook,
    with_card_names,
    word_fact,
)
from arbitre_site.language.narration.layers import LayerVoice, tell_layers

Line = dict[str, Any]
"""A sentence with its rules, as `assets/js/engine/lines.js` draws it."""
_OF_SETTING_UP = ("objects-laid-out", "starting-life", "starts")


@dataclass(frozen=True)
class Voice:
    """It knows the players and the cards by name."""

    language: str
    players: Sequence[str]
    called: Mapping[str, str]
    """The cards' names in this language, by their English ones."""

    def __call__(self, key: str, *values: object) -> str:
        return phrasebook(self.language)["words"][key].format(*values)

    def word(self, fact: object) -> str:
        """A fact of an event."""
        return word_fact(fact, self.language, self.players)

    def name(self, whom: int | str) -> str:
        """A seat, or an object's label."""
        if isinstance(whom, int):
            return self.word({"seat": whom})
        return card_name(whom.removesuffix("#1"), self.called)

    def names(self, several: Iterable[int | str]) -> str:
        """The same for each."""
        return ", ".join(map(self.name, several))

    def zone(self, zone: str) -> str:
        """As a heading."""
        return phrasebook(self.language)["words"].get(f"zone-{zone}") or self.word(zone)

    def term(self, english: str, kind: str = "") -> str:
        """A colour, a keyword or a kind of counter. The termbase may leave it in English."""
        found = term_for(english, kind) if self.language == "fr" else None
        return found.french.lower() if found else english

    def type_line(self, values: Mapping[str, Any]) -> str:
        """As the account of the layers words it."""
        return LayerVoice(self.language, self.players, self.called).type_line(values)

    def subtype(self, word: str) -> str:
        """As a type line has it."""
        return LayerVoice(self.language, self.players, self.called).subtype(word)

    def ability(self, text: str) -> str:
        """A bare keyword is translated. Card text is not."""
        is_keyword = text.islower() and text.replace("-", "").isalpha()
        return self.term(text.replace("-", " "), "ability") if is_keyword else text

    def source(self, item: StackItem) -> str:
        """The name of a spell, or of the object that an ability comes from."""
        return self.name(item.source.label) if item.source else self.word("ability")

    def text(self, item: StackItem) -> str:
        """What it says, a line for each ability."""
        if item.kind == "spell" and item.source:
            return "\n".join(a.text for a in item.source.printed.abilities if a.kind == "spell")
        return self.ability(item.ability.text or item.ability.keyword) if item.ability else ""

    def layers(self, account: Mapping[str, Any] | None) -> list[dict[str, Any]]:
        """What is printed, then each effect in turn. An object that none touches has no account."""
        return tell_layers(account, self.language, self.players, self.called) if account else []

    def lines(self, events: Iterable[Event]) -> list[Line]:
        """Without those that every game or every turn brings."""
        return [
            {
                "category": event.category,
                "text": narrate(with_card_names(event, self.called), self.language, self.players),
                "rules": [[rule.edition, rule.key] for rule in event.references],
            }
            for event in events
            if event.kind not in ROUTINE and event.kind not in _OF_SETTING_UP
        ]

    def step(self, step: Step, stack: Sequence[StackItem]) -> str:
        """What it attempts, given the stack before it."""
        if step.action == "resolve" and step.value == "top" and stack and stack[-1].source:
            kind = "named" if stack[-1].kind == "spell" else "ability"
            return self(f"do-resolve-{kind}", self.name(stack[-1].source.label))
        if step.action == "resolve":
            return self(f"do-resolve-{step.value}")
        what = self.word(step.value) if step.action == "go_to" else self._named(step.value)
        is_known = f"do-{step.action}" in phrasebook(self.language)["words"]
        notes = [
            step.turn and self("board-turn", step.turn),
            step.using and self.term(step.using, "ability"),
            step.targets and f"→ {self._named(step.targets)}",
        ]
        title = self(f"do-{step.action}" if is_known else "do-other", what or self("board-nothing"))
        return " ".join([title, *(f"({note})" for note in notes if note)])

    def _named(self, value: object) -> str:
        if isinstance(value, Mapping):
            return ", ".join(f"{self.name(key)} → {self._aim(to)}" for key, to in value.items())
        if isinstance(value, tuple | list):
            return ", ".join(filter(None, map(self._named, value)))
        return self.name(value) if isinstance(value, int | str) else ""

    def _aim(self, to: object) -> str:
        if isinstance(to, Mapping):
            return ", ".join(f"{self.name(whom)} ({amount})" for whom, amount in to.items())
        return self._named(to)
