"""Instructions that must do more than start a continuous effect."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.layers import blanks, continuous, text_changes
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import effects


@effects.VERBS.add("change_word")
@implements("2026-08-07", "612.1")
def change_text(game: Game, item: StackItem, effect: Effect) -> None:
    """Its words are the kinds of word that may be changed, and `what` one that may not be put."""
    for obj in selectors.objects(game, item, effect.subject):
        kinds = {
            word: blanks.OPTIONS[topic] for topic in effect.words for word in blanks.OPTIONS[topic]
        }
        old = game.choose(item.controller, "old-word", list(kinds))
        others = [word for word in kinds[old] if word not in (old, effect.what)]
        new = game.choose(item.controller, "new-word", others)
        continuous.create(game, item, replace(effect, words=(old, new)), [obj])
        game.say("text-changes", subject=obj, old=old, new=new)
        for spell in (each for turn in game.turns for each in turn.stack):
            if spell.kind == "spell" and spell.source is obj:
                text = spell.effects, spell.wants
                spell.unchanged = spell.unchanged or text
                spell.effects, spell.wants = text_changes.reworded(game, text, old, new)
