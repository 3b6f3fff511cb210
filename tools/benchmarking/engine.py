"""The engine's own times, in milliseconds of CPU: one line for the layers, one for a scenario."""

from collections.abc import Callable
from statistics import median
from time import process_time

from arbitre.engine import Scenario, Session, era, run
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.game import Trace
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.scenario.reading import parse_scenario
from arbitre.oracle.described import DescribedCards

_RUNS = 21
_EFFECTS = (
    "Creatures you control get +1/+1.",
    "White creatures get +1/+0 and have vigilance.",
    "All creatures are white.",
    "Creatures with flying have haste.",
    "Creatures you control have flying.",
    "Each noncreature artifact is a 3/3 artifact creature.",
    "Each land is an artifact in addition to its other types.",
    "Each nonbasic land is a Mountain.",
    "Creatures your opponents control lose all abilities and have base power and toughness 1/1.",
    "Elves get +1/+1 for each enchantment you control.",
)
_CROWD = (
    """
version = 2
cards = [
  { name = "Elf", type = "Creature — Elf", size = [1, 1], text = "Reach", seat = 1, count = 15 },
  { name = "Ogre", type = "Creature — Ogre", size = [3, 3], text = "Menace", seat = 2, count = 15 },
  { name = "Cave", type = "Land", text = "{T}: Add {C}.", seat = 1, count = 10 },
"""
    + "".join(
        f'{{ name = "Law {n}", type = "Enchantment", seat = 1, text = "{text}" }},\n'
        for n, text in enumerate(_EFFECTS)
    )
    + "]"
)
_TEN_STEPS = """
version = 2
steps = [
  { go_to = "main" }, { cast = "Banner" }, { resolve = "all" },
  { attack = { Elf = 2 } }, { block = { Ogre = "Elf" } },
  { cast = "Swell", targets = ["Elf"] }, { cast = "Zap", by = 2, targets = [1] },
  { resolve = "all" }, { go_to = "second-main" }, { go_to = "main", turn = 2 },
]
""" + "".join(
    f'[[cards]]\nname = "{name}"\ntype = "{kind}"\nseat = {seat}\ntext = "{text}"\n{more}\n'
    for name, kind, seat, text, more in (
        ("Elf", "Creature — Elf", 1, "Trample", "size = [1, 1]\ncount = 2"),
        ("Ogre", "Creature — Ogre", 2, "When this creature dies, draw a card.", "size = [3, 3]"),
        ("Wood", "Basic Land — Forest", 1, "", "count = 5"),
        ("Peak", "Basic Land — Mountain", 2, "", "count = 5"),
        ("Banner", "Enchantment", 1, "Creatures you control get +1/+1.", 'zone = "hand"'),
        ("Swell", "Instant", 1, "Target creature gets +3/+3 until end of turn.", ""),
        ("Zap", "Instant", 2, "Zap deals 2 damage to any target.", ""),
    )
)


def _milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(_RUNS):
        start = process_time()
        work()
        times.append(process_time() - start)
    return 1000 * median(times)


def _playable(text: str) -> Scenario:
    scenario = parse_scenario(text, DescribedCards())
    if stop := run(scenario, era()).stop:
        raise SystemExit(f"The scenario stops: {stop}")
    return scenario


def main() -> None:
    game, ten_steps = Session(_playable(_CROWD), era())._game, _playable(_TEN_STEPS)
    # A new trace holds no earlier calculation.
    print(_milliseconds(lambda: characteristics.after(game.onlooker(trace=Trace()), max(Layer))))
    print(_milliseconds(lambda: run(ten_steps, era())))


if __name__ == "__main__":
    main()
