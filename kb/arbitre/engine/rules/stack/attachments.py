"""What an Aura, an Equipment or a Fortification may be attached to."""

from __future__ import annotations

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import Quality
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, object_abilities, selectors
from arbitre.engine.rules.objects.qualities import of_objects
from arbitre.engine.rules.stack import choosers, effects

ATTACHABLE = ("aura", "equipment", "fortification")
effects.RULE_CHANGES.add("no_attachment")


@selectors.NAMED.add("attached")
def enchanted_or_equipped(game: Game, item: StackItem) -> list[Entity | None]:
    source = item.source
    return [source and (source.attached if game.format_1 else host_of(game, source))]


@implements("2026-08-07", "301.5f", "303.4m")
def host_of(game: Game, permanent: GameObject) -> Entity | None:
    """Whatever it is attached to, whatever either of them now is."""
    if permanent.attached:
        game.because("301.5f" if characteristics.is_a(game, permanent, "artifact") else "303.4m")
    return permanent.attached


@of_objects("bearing")
@implements("2026-08-07", "301.5a", "303.4b")
def is_enchanted_or_equipped(
    game: Game, item: StackItem, quality: Quality, obj: GameObject
) -> bool:
    game.because("303.4b" if quality.word == "aura" else "301.5a")
    borne = characteristics.attached_to(game, obj)
    return any(characteristics.is_a(game, each, quality.word) for each in borne)


@of_objects("could-enter-on")
def could_enter_on(game: Game, item: StackItem, quality: Quality, card: GameObject) -> bool:
    """An Aura that would stay where it is cannot be chosen."""
    hosts = selectors.present(game, item, quality.of or "self")
    is_aura = characteristics.is_a(game, card, "aura")
    return not is_aura or any(can_attach(game.onlooker(), card, host) for host in hosts)


def can_attach(game: Game, obj: GameObject, host: Entity | None) -> bool:
    if host is None or host is obj or not game.exists(host):
        return False
    kinds = characteristics.subtypes(game, obj).intersection(ATTACHABLE)
    is_allowed = bool(kinds) and all(_SUITS[kind](game, obj, host) for kind in kinds)
    return is_allowed and not is_unattachable(game, obj) and not is_kept_off(game, obj, host)


def can_enchant(game: Game, aura: GameObject, host: Entity) -> bool:
    item, own = StackItem(aura, aura.controller), object_abilities.keywords(game, aura, "enchant")
    fits = [selectors.matches(game, item, each.about, host) for each in own if each.about]
    return fits_enchant(game, host, fits)


@beyond_format_1
@implements("2026-08-07", "702.5a", "702.5c", "702.5d")
def fits_enchant(game: Game, host: Entity, fits: list[bool]) -> bool:
    if all(fits) and fits and not game.format_1:
        game.because("702.5c" if fits[1:] else "702.5d" if isinstance(host, Player) else "702.5a")
    return all(fits) and bool(fits)


def can_equip(game: Game, equipment: GameObject, host: Entity) -> bool:
    return host in characteristics.permanents(game, "creature")


@implements("2026-08-07", "301.6")
def can_fortify(game: Game, fortification: GameObject, host: Entity) -> bool:
    return host in characteristics.permanents(game, "land")


_SUITS = {"aura": can_enchant, "equipment": can_equip, "fortification": can_fortify}


@implements("2026-08-07", "301.5c", "303.4d", "310.10")
def is_unattachable(game: Game, obj: GameObject) -> bool:
    """Whether its own card types keep it from being attached to anything."""
    if characteristics.is_a(game, obj, "battle"):
        game.because("310.10")
    elif characteristics.is_a(game, obj, "creature") and not (
        object_abilities.keywords(game, obj, "reconfigure")
    ):
        game.because("303.4d" if characteristics.is_a(game, obj, "aura") else "301.5c")
    else:
        return False
    game.explain("cannot-be-attached", subject=obj)
    return True


@hook
def is_kept_off(game: Game, obj: GameObject, host: Entity) -> bool:
    """Any ability of the host, or effect on it, that forbids it."""
    for ban in continuous.applying_to(game, host, "no_attachment"):
        if selectors.matches(game, ban.origin, ban.instruction.to or "self", obj):
            game.explain("attachment-forbidden", subject=obj, other=host, source=ban.origin)
            return True
    return False


def with_hosts(
    game: Game, arrivals: list[GameEvent], effect: Effect | None = None
) -> list[GameEvent]:
    """Those that can enter otherwise than as a spell, each with what it will be attached to."""
    return [arrival for arrival in arrivals if _finds_host(game, effect, arrival)]


def _finds_host(game: Game, effect: Effect | None, arrival: GameEvent) -> bool:
    card, new = arrival.subject, arrival.becomes
    if new is None or not isinstance(card, GameObject):
        return True
    if effect and "attached" in effect.words and arrival.item:
        hosts = selectors.present(game, arrival.item, effect.to or "self")
        return enter_attached(game, new, next(iter(hosts), None))
    if new.face_down or not characteristics.is_a(game, new if new.face else card, "aura"):
        return True
    new.attached = choose_host(game, card if game.format_1 else new, arrival.player)
    if new.attached is None:
        stay_behind(game, card)
    return new.attached is not None


@implements("2026-08-07", "301.5e", "303.4h", "303.4i")
def enter_attached(game: Game, new: GameObject, host: Entity | None) -> bool:
    """Whether it enters at all."""
    if can_attach(game, new, host):
        new.attached = host
        return True
    if characteristics.is_a(game, new, "aura"):
        game.because("303.4i")
        game.explain("nothing-to-enchant", subject=new)
        return False
    game.because("301.5e" if characteristics.is_a(game, new, *ATTACHABLE) else "303.4h")
    game.explain("enters-unattached", subject=new)
    return True


@implements("2004-06-01", "212.4e")
@implements("2026-08-07", "303.4f")
def choose_host(game: Game, aura: GameObject, player: Player) -> Entity | None:
    buried = (obj for obj in game.objects.values() if obj.zone == "graveyard")
    hosts = [e for e in (*selectors.everything(game), *buried) if can_attach(game, aura, e)]
    if host := choosers.pick(game, player, "host", hosts):
        game.explain("will-enchant", subject=aura, other=host)
    return host


@implements("2004-06-01", "212.4e")
@implements("2026-08-07", "303.4g")
def stay_behind(game: Game, aura: GameObject) -> None:
    game.say("nothing-to-enchant", subject=aura)
    if aura.zone == "stack":
        zones.move(game, [aura], "graveyard")
