"""Having the engine answer one version of a question."""

from collections.abc import Mapping
from typing import Any

from arbitre import engine
from arbitre.engine.scenario.entry_reading import CardSource
from arbitre.study.exam.families import Answer, Family, as_answer
from arbitre.study.exam.roles import Actor
from arbitre.study.exam.templates import filled_in, worked_out

_AS_A_NEW_BOARD = {"players": 2, "opens": "main", "listed_on_top": True, "steps": []}


class Unanswered(Exception):
    """The engine has no answer, or not the one that the explanation leads to."""


def table_of(family: Family, values: Mapping[str, Any]) -> dict[str, Any]:
    """Its scenario of format 2, with one entry for each card, as the board wants it."""
    table: dict[str, Any] = _AS_A_NEW_BOARD | filled_in(family.parts["table"], values)
    listed, table["cards"] = table["cards"], []
    for entry in listed:
        card, count = values[entry.pop("card")].entry(), entry.pop("count", 1)
        table["cards"] += [card | entry for _ in range(count)]
    return table


class Outcome:
    """A table played to its end. A family's `reads` call these methods."""

    def __init__(self, table: Mapping[str, Any], cards: CardSource) -> None:
        self._table, self._cards = table, cards
        self.scenario, self._run = self._played()
        if self._run.stop:
            raise Unanswered(f"{self._run.stop.kind} {dict(self._run.stop.facts)}")
        self._last = self._run.frames[-1].table

    def _played(self, *more: Mapping[str, Any]) -> tuple[engine.Scenario, engine.Run]:
        data = {**self._table, "version": 2, "steps": [*self._table["steps"], *more]}
        try:
            scenario = engine.read_scenario(data, self._cards)
            return scenario, engine.run(scenario, engine.era())
        except engine.ScenarioError as error:
            raise Unanswered(str(error)) from error

    def answer(self, family: Family, values: Mapping[str, Any]) -> Answer:
        def allows(name: str) -> bool:
            return self._allows(filled_in(family.parts["tries"][name], values))

        looks = {"the": self.the, "seat": self.seat, "objects": self.objects, "allows": allows}
        known = {**values, **looks, "events": self.events, "paid": self.paid}
        return as_answer(worked_out(formula, known) for formula in family.parts["reads"].values())

    def the(self, card: Any) -> Mapping[str, Any]:
        """The row of a card, or of a label such as `Bear#2`."""
        return self.objects(name=card if isinstance(card, str) else card.name.english)[0]

    def objects(self, **facts: Any) -> list[Mapping[str, Any]]:
        """The rows that have these facts. Where a row has a list, the fact is one of its words."""
        return [
            row
            for row in self._last["objects"]
            if all(
                wanted in row[fact] if isinstance(row[fact], list) else wanted == row[fact]
                for fact, wanted in facts.items()
            )
        ]

    def seat(self, number: int) -> Mapping[str, Any]:
        found: Mapping[str, Any] = self._last["seats"][number - 1]
        return found

    def events(self, kind: str) -> list[Mapping[str, Any]]:
        """The facts of each event of this kind."""
        return [e.facts for frame in self._run.frames for e in frame.events if e.kind == kind]

    def paid(self, card: Actor) -> str:
        """The mana of its total cost, which the engine tells only if it is not the printed one."""
        name = {"object": card.name.english}
        told = [facts["mana"] for facts in self.events("total-cost") if facts["subject"] == name]
        return str(told[-1] if told else card["cost"])

    def _allows(self, steps: list[Mapping[str, Any]]) -> bool:
        _, run = self._played(*steps)
        if run.stop and run.outcome != "illegal":
            raise Unanswered(f"{run.stop.kind} {dict(run.stop.facts)}")
        return not run.stop
