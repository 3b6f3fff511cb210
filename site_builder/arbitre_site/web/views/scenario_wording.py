"""What a scenario asks for, in words: its steps, and what its objects do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from arbitre.engine import Scenario
from arbitre.engine.model.card_words import DETAILS
from arbitre.engine.model.format_1 import Description, Instruction, Whom
from arbitre.vocabulary.termbase import term_for
from arbitre_site.language.narration import object_name, word_fact
from arbitre_site.language.strings import Strings, strings

_ONE_BY_DEFAULT = {verb for verb, keys in DETAILS.items() if "amount" in keys} - {
    "prevent",
    "redirect",
}


def keyword_name(t: Strings, name: str) -> str:
    """One of the engine's keywords."""
    if f"card.{name}" in strings(t.language):
        return t(f"card.{name}")
    english = name.replace("-", " ")
    term = term_for(english, "ability")
    return term.french.lower() if term and t.language == "fr" else english


@dataclass(frozen=True, slots=True)
class Wording:
    """Effects are worded as `what → to whom`, which needs no agreement in either language."""

    t: Strings
    scenario: Scenario

    def step(self, number: int) -> str:
        """What is attempted at a step, counted from 1."""
        if not number:
            return self.t("scenario.set-up")
        step = self.scenario.steps[number - 1]
        if step.action == "resolve":
            return self.t(f"scenario.do-resolve-{step.value}")
        if step.action == "apply":
            what = self._effects(step.value)
        elif step.action == "go_to":
            what = word_fact(step.value, self.t.language)
        else:
            what = self._described(step.value) or self.t("scenario.nothing")
        text = self.t(f"scenario.do-{step.action}", what=what, by=self._described(step.by))
        notes = [
            step.by and step.action not in ("apply", "look") and self._note("by", step.by),
            step.targets and self._note("targets", step.targets),
            step.band and self._note("band", step.band),
            step.on and self.t("card.with-marker", value=step.on),
        ]
        return _noted(text, notes)

    def card(self, card: Description) -> list[str]:
        """An object's type, then a line for each of its abilities."""
        t = self.t
        kind = [
            self._word(f"type-{card.type}"),
            "/".join(map(str, card.size)) if card.type == "creature" else "",
        ]
        traits = [
            card.subtype and object_name(self._word(card.subtype), t.language),
            card.legend and t("card.legendary", value=card.legend),
            card.protector and self._note("protector", card.protector),
            *(keyword_name(t, keyword) for keyword in card.keywords),
        ]
        lines = [_noted(" ".join(filter(None, kind)), traits)]
        lines += [t("card.static", effects=self._effects([effect])) for effect in card.static]
        return [*lines, self._ability(card)] if card.does else lines

    def _ability(self, card: Description) -> str:
        t = self.t
        if card.when:
            lead = _noted(self._word(f"when-{card.when}"), [self._name(card.of)])
        else:
            lead = t("card.activated" if card.is_permanent else "card.spell")
        kinds = ", ".join(self._word(f"target-{kind}") for kind in card.targets)
        conditions = [
            card.if_life and t("card.if-life", value=card.if_life),
            card.tap_cost and t("card.tap-cost"),
            card.life_cost and t("card.life-cost", value=self._word(str(card.life_cost))),
            card.sorcery_speed and t("card.sorcery-speed"),
            kinds and t("card.with-targets", value=kinds),
        ]
        return t("card.ability", lead=_noted(lead, conditions), effects=self._effects(card.does))

    def _effects(self, effects: Iterable[Instruction], joint: str = "then") -> str:
        return f", {self.t(f'card.{joint}')} ".join(map(self._effect, effects))

    def _effect(self, effect: Instruction) -> str:
        amount = 1 if effect.amount is None and effect.verb in _ONE_BY_DEFAULT else effect.amount
        what = effect.what or ("turn" if effect.verb == "skip" else "")
        if effect.verb == "grant":
            what = keyword_name(self.t, what)
        elif what:
            what = self._word(f"{effect.verb}-{what}")
        notes = [
            what,
            amount is not None and self._word(str(amount)),
            effect.verb == "token" and "/".join(map(str, effect.size)),
            effect.of and self._note("of", effect.of),
            effect.source and self._note("source", effect.source),
            effect.to and self._note("to", effect.to),
            effect.under != "you" and self._note("under", effect.under),
            effect.combat and self.t("card.combat"),
            effect.until and self._word(effect.until),
        ]
        text = f"{_noted(self._word(f'do-{effect.verb}'), notes)} → {self._name(effect.subject)}"
        joint = "or" if effect.verb == "choose_mode" else "then"
        return f"{text} [{self._effects(effect.then, joint)}]" if effect.then else text

    def _note(self, name: str, value: object) -> str:
        return self.t(f"card.with-{name}", value=self._described(value))

    def _described(self, value: object) -> str:
        if isinstance(value, Mapping):
            return ", ".join(f"{self._name(k)} → {self._aim(to)}" for k, to in value.items())
        if isinstance(value, tuple | list):
            return ", ".join(map(self._name, value))
        return self._name(value) if value and isinstance(value, int | str) else ""

    def _aim(self, to: Whom | Mapping[Whom, int]) -> str:
        if isinstance(to, Mapping):
            return ", ".join(f"{self._name(whom)} ({amount})" for whom, amount in to.items())
        return self._name(to)

    def _name(self, selector: Whom) -> str:
        if isinstance(selector, int):
            return word_fact({"seat": selector}, self.t.language, self.scenario.names)
        if f"card.who-{selector}" in strings(self.t.language):
            return self.t(f"card.who-{selector}")
        return object_name(selector, self.t.language)

    def _word(self, name: str) -> str:
        """A number, or a word of the scenario's own, stays as it is."""
        return self.t(f"card.{name}") if f"card.{name}" in strings(self.t.language) else name


def _noted(text: str, notes: Iterable[object]) -> str:
    given = ", ".join(str(note) for note in notes if note)
    return f"{text} ({given})" if given else text
