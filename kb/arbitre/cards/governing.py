"""The rules of an edition that govern a card, each with its reason."""

from functools import lru_cache
from typing import NamedTuple

from arbitre.binding.locating import locate
from arbitre.cards.abilities import Ability, abilities
from arbitre.cards.keywords import Keywords
from arbitre.cards.signs import EDITION, Sign, effect_of, signs
from arbitre.graph import RuleGraph
from arbitre_corpus.cards.model import Card

_KEYWORD_SIGNS = ("keyword", "action")


class Ground(NamedTuple):
    """Why some rules govern a card."""

    reason: str
    """The name of a sign."""
    rules: tuple[str, ...]
    keyword: str = ""
    """Its title in the rules, when the reason is `keyword` or `action`."""


class Governing:
    """Reads cards by the patterns of their wording, which can miss a rule or give one too many."""

    def __init__(self, graph: RuleGraph, edition: str = "latest") -> None:
        self._graph, self._edition = graph, graph.edition(edition)
        self._places = {sign.name: place for place, sign in enumerate(signs())}
        self._rules = {sign.name: self._located(sign) for sign in signs()}
        self._keywords = {name: Keywords(self._titles(name)) for name in _KEYWORD_SIGNS}
        others = [sign for sign in signs() if sign.name not in _KEYWORD_SIGNS]
        self._of_faces = [sign for sign in others if not sign.reads_abilities]
        self._of_abilities = [sign for sign in others if sign.reads_abilities]
        # Thousands of cards share an ability.
        self._read = lru_cache(maxsize=4096)(self._read_ability)

    def grounds(self, card: Card) -> list[Ground]:
        """The most telling first. One whose rules the edition lacks is left out."""
        found: list[Ground] = []
        for face in card.faces:
            seen = list(self._of_faces)
            for ability in abilities(face):
                keywords, fitting = self._read(ability)
                found += keywords
                seen += fitting
            held = (sign.name for sign in seen if sign.fits_face(card.layout, face))
            found += (Ground(name, self._rules[name]) for name in held if self._rules[name])
        return sorted(dict.fromkeys(found), key=lambda ground: self._places[ground.reason])

    def rules(self, card: Card) -> list[str]:
        """The numbers alone, in the same order."""
        return list(dict.fromkeys(key for ground in self.grounds(card) for key in ground.rules))

    def possible_grounds(self) -> list[Ground]:
        """Every ground that a card can have."""
        others = (item for item in self._rules.items() if item[0] not in _KEYWORD_SIGNS)
        return [Ground(name, rules) for name, rules in others if rules] + [
            Ground(reason, (key,), title)
            for reason, finder in self._keywords.items()
            for key, title in finder.rules
        ]

    def _read_ability(self, ability: Ability) -> tuple[list[Ground], list[Sign]]:
        keywords = [
            Ground(reason, (key,), title)
            for reason, finder in self._keywords.items()
            for key, title in finder.used_in(ability)
        ]
        effect = effect_of(ability.text)
        if any(ground.reason == "keyword" for ground in keywords):
            effect = self._keywords["keyword"].masked(effect)
        return keywords, [sign for sign in self._of_abilities if sign.fits_ability(ability, effect)]

    def _located(self, sign: Sign) -> tuple[str, ...]:
        found = (locate(self._graph, EDITION, key, self._edition.id) for key in sign.rules)
        return tuple(dict.fromkeys(each.key for located in found for each in located))

    def _titles(self, name: str) -> dict[str, str]:
        edition = self._edition
        keys = (key for section in self._rules[name] for key in edition.children(section))
        return {key: edition.text_of(key) for key in keys if edition.is_title(key)}
