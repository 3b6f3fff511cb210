"""Whether a player's cards make a Commander deck."""

from __future__ import annotations

import re
from collections import Counter

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Card, Face
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.model.type_words import BASIC_LAND_TYPES, COLORS
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.stack import mana_pool
from arbitre.engine.rules.variants import commander, partners


@implements("2026-08-07", "903.4", "903.4a", "903.4c", "903.4d", "903.4e")
def color_identity(game: Game, card: Card) -> set[str]:
    """From what all its faces print, whatever effects do. Reminder text is no part of card data."""
    other = {"transform": "903.4d", "modal_dfc": "903.4d"}.get(card.layout, "903.4e")
    game.because("903.4", "903.4a", "903.4c", *[other] * bool(card.faces[1:]))
    abilities = [ability for face in card.faces for ability in face.abilities]
    texts = [part.text for part in parts_of(card.faces) if isinstance(part, Ability)]
    text = " ".join([*(f.cost for f in card.faces), *texts, *card.unread])
    letters = "".join(re.findall(r"\{[\w/]{1,5}\}", text.upper().replace("{TK}", "")))
    defined = [
        e.words for a in abilities for e in a.effects if e.defining and e.verb == "set_color"
    ]
    colors = {color for some in (*defined, *(face.colors for face in card.faces)) for color in some}
    return colors | {color for letter, color in COLORS.items() if letter in letters}


@implements("2026-08-07", "702.124c")
def identity_of_commanders(game: Game, player: Player) -> set[str]:
    leaders = commander.commanders(game, player)
    game.because(*["702.124c"] * bool(leaders[1:]))
    return {color for leader in leaders for color in color_identity(game, leader.card)}


@mana_pool.OPTIONS.add("commander-identity")
@implements("2026-08-07", "903.4f")
def mana_in_identity(game: Game, item: StackItem, _: object) -> list[str]:
    """Without a commander there is none. In a Commander game, the scenario has left it out."""
    if not commander.commanders(game, item.controller):
        if commander.is_played(game):
            raise game.undetermined("commander-not-listed", player=item.controller)
        game.say("no-commander", player=item.controller)
    colors = identity_of_commanders(game, item.controller)
    return [f"{{{letter}}}" for letter, color in COLORS.items() if color in colors]


amounts.COUNTS["commander-colors"] = lambda *asked: len(mana_in_identity(*asked))


@implements("2026-08-07", "903.4", "903.4c", "903.5b", "903.5c", "903.5d")
def check(game: Game, player: Player) -> None:
    """Unnamed cards count toward its size, and are taken to be legal."""
    cards = [obj for obj in game.objects.values() if obj.owner is player and not obj.token]
    leaders = commander.commanders(game, player)
    partners.require_designation(game, player, leaders)
    colors = identity_of_commanders(game, player)
    game.because("903.4", "903.4c")
    game.say("color-identity", player=player, colors=sorted(colors) or "colorless")
    for card in cards:
        require_within_identity(game, card, colors)
    require_land_types(game, cards, colors)
    require_different_names(game, cards)
    if player.library is not None:
        require_size(game, player, len(cards) + player.library + player.hand, len(leaders))
    game.because("903.4", "903.4c", "903.5b", "903.5c", "903.5d")
    game.say("deck-is-legal", player=player)


@implements("2026-08-07", "903.5c", "903.4")
def require_within_identity(game: Game, card: GameObject, colors: set[str]) -> None:
    if outside := color_identity(game, card.card) - colors:
        raise game.illegal("outside-identity", subject=card, colors=sorted(outside))


def _land_colors(faces: tuple[Face, ...]) -> set[str]:
    types = (word for face in faces for word in face.subtypes if word in BASIC_LAND_TYPES)
    return {COLORS[BASIC_LAND_TYPES[word]] for word in types}


@implements("2026-08-07", "903.5d")
def require_land_types(game: Game, cards: list[GameObject], colors: set[str]) -> None:
    allowed = one_basic_land_type(game, cards, colors)
    for card in cards:
        if card not in allowed and (outside := _land_colors(card.card.faces) - colors):
            raise game.illegal("outside-identity", subject=card, colors=sorted(outside))


@implements("2026-08-07", "903.12e")
def one_basic_land_type(game: Game, cards: list[GameObject], colors: set[str]) -> list[GameObject]:
    if colors or game.scenario.variant != "brawl":
        return []
    basics = [c for c in cards if "basic" in c.printed.supertypes and _land_colors(c.card.faces)]
    return [card for card in basics if card.printed.subtypes == basics[0].printed.subtypes]


@implements("2026-08-07", "903.5b")
def require_different_names(game: Game, cards: list[GameObject]) -> None:
    fronts = [card.card.faces[0] for card in cards]
    fronts = [f for f in fronts if all(a.kind != "any-number-in-a-deck" for a in f.abilities)]
    names = Counter(face.name for face in fronts if "basic" not in face.supertypes)
    for card in cards:
        if names[card.card.faces[0].name] > 1:
            raise game.illegal("name-repeated", subject=card)


@implements("2026-08-07", "903.5a", "903.12d", "702.124b")
def require_size(game: Game, player: Player, size: int, leaders: int) -> None:
    wanted = 60 if game.scenario.variant == "brawl" else 100
    game.because("903.12d" if wanted == 60 else "702.124b" if leaders > 1 else "903.5a")
    if size != wanted:
        raise game.illegal("wrong-deck-size", player=player, amount=size, wanted=wanted)
