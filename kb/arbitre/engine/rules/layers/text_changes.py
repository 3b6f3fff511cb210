"""Layer 3, in which an object's words change."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face
from arbitre.engine.model.characteristics import Characteristics
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Action
from arbitre.engine.model.phrases import Count, Quality, rewritten


@implements("2026-08-07", "613.1c", "612.1", "612.3", "612.4")
def change_word(game: Game, old: Characteristics, action: Action) -> Characteristics:
    """In its type line and its own abilities, be it a card or a token. Granted ones come later."""
    word, new = action.words
    subtypes = frozenset(new if each == word else each for each in old.subtypes)
    return old._replace(subtypes=subtypes, abilities=reworded(game, old.abilities, word, new))


@implements("2026-08-07", "612.2", "612.2a")
def reworded(game: Game, text: Any, word: str, new: str) -> Any:
    """Only where it is used as a colour or a type, so in no name but that of a token."""

    def swap(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if each == word else each for each in words)

    def change(part: Any) -> Any:
        match part:
            case Quality(kind="color" | "type") if part.word == word:
                return replace(part, word=new)
            case Count(kind="devotion"):
                return replace(part, word=" ".join(swap(tuple(part.word.split()))))
            case Ability() if part.keyword == f"{word}walk":
                return replace(part, keyword=f"{new}walk")
            case Effect() if word in part.words:
                return replace(part, words=swap(part.words))
            case Face():
                subtypes = swap(part.subtypes)
                is_by_type = part.name.lower() == " ".join(part.subtypes)
                name = " ".join(subtypes).title() if is_by_type else part.name
                return replace(part, name=name, subtypes=subtypes, colors=swap(part.colors))
        return part

    return rewritten(text, change)


@implements("2026-08-07", "613.1c", "612.8")
def set_name(game: Game, old: Characteristics, action: Action) -> Characteristics:
    return old._replace(name=action.instruction.what)
