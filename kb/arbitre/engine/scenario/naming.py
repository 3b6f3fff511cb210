"""Which players and objects a scenario's names stand for."""

from collections.abc import Callable
from unicodedata import combining, normalize

from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.scenario import Step, Word
from arbitre.engine.model.state import Entity, GameObject
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.scenario import fields

_TYPED = str.maketrans("’−–—", "'---")


def plain(words: str) -> str:
    """Without capitals, accents or typography."""
    letters = normalize("NFKD", words.translate(_TYPED).casefold())
    return "".join(letter for letter in letters if not combining(letter)).strip()


def is_called(game: Game, obj: GameObject, name: str) -> bool:
    """`Bear` is any of the Bears, by any name that it has or had. `Bear#2` is the second."""
    entries = game.scenario.cards
    names = {obj.label, *(face.name for face in obj.card.faces)}
    names.add(characteristics.of(game, obj, Layer.TEXT).name)
    if obj.card_id < len(entries):
        names.add(entries[obj.card_id].alias)
    if "#" not in obj.label:
        names.add(f"{obj.label}#1")
    return name in names or plain(name) in map(plain, names)


def all_called(game: Game, word: Word) -> list[Entity]:
    if game.format_1 or isinstance(word, int):
        return [game.find(word)]
    found: list[Entity] = [obj for obj in game.objects.values() if is_called(game, obj, word)]
    if not found:
        hint = fields.suggest(word, [label for label in game.labels if "#" not in label])
        raise ScenarioError(f"nothing is called `{word[:40]}` at this point; {hint}")
    return found


def objects(game: Game, word: Word, *likely: Callable[[GameObject], object]) -> list[GameObject]:
    """Those so called, the likeliest first: an earlier test outweighs a later one."""
    found = [obj for obj in all_called(game, word) if isinstance(obj, GameObject)]
    return sorted(found, key=lambda obj: [not test(obj) for test in likely]) if found[1:] else found


def in_play(game: Game, word: Word, *likely: Callable[[GameObject], object]) -> Entity:
    """A player, or the permanent most likely meant."""
    if isinstance(word, int):
        return game.player(word)
    return permanent(game, word, *likely)


def permanent(game: Game, word: Word, *likely: Callable[[GameObject], object]) -> GameObject:
    return objects(game, word, lambda obj: obj.zone == "battlefield", *likely)[0]


def face(game: Game, card: GameObject, name: str) -> str:
    """The face or half of this card that a name singles out, if any."""
    faces = {plain(each.name): each.name for each in card.card.faces}
    for entry in game.scenario.cards[card.card_id :][:1]:
        if "/" not in entry.alias:
            faces.setdefault(plain(entry.alias), card.card.faces[entry.face].name)
    return faces.get(plain(name.partition("#")[0]), "")


def way_to_cast(game: Game, card: GameObject, step: Step) -> tuple[str, str]:
    """The way that a step wants, and the one that it rules out by naming the other face.

    A half, an Adventure or a modal back face is cast by its name, or with that for `using`.
    """
    layout, last = card.card.layout, card.card.faces[-1]
    words = ("aftermath", *last.subtypes) if card.card.faces[1:] else ()
    synonyms = {"megamorph": "morph", **dict.fromkeys(words, last.name)}
    wanted = [synonyms.get(plain(each), each.strip()) for each in step.using.split("+")]
    named = face(game, card, step.value)
    is_settled = "fuse" in wanted or any(face(game, card, each) for each in wanted)
    if is_settled or not named or layout not in ("split", "adventure", "modal_dfc"):
        return "+".join(wanted), ""
    if layout == "split" or named == last.name:
        return "+".join([*wanted, named]), ""
    return "+".join(wanted), last.name
