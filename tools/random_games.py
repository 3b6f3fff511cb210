"""Play seeded random games with real cards, and list each fault with a seed that shows it.

A fault is a crash, a step that never ends, or an event that cannot be told in both languages.
"""

import argparse
import json
import random
import signal
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import arbitre
from arbitre import engine
from arbitre.cards.held import cards_of
from arbitre.engine.model.game import Answers, Game, Option
from arbitre.engine.model.scenario import Step
from arbitre.engine.model.state import Player
from arbitre.engine.scenario.play import Session
from arbitre.graph import RuleGraph
from arbitre.oracle.compiling import compiled
from arbitre.playing import LibraryCards
from arbitre_corpus.cards.model import Card
from arbitre_site.language.narration import LANGUAGES, narrate

BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
CPU_SECONDS_PER_GAME = 60


def read_cards(dice: random.Random, cards: list[Card]) -> Iterator[Card]:
    while True:
        if not compiled(card := dice.choice(cards)).unread:
            yield card


def table_for(dice: random.Random, cards: list[Card]) -> str:
    drawn, entries = read_cards(dice, cards), []
    is_paid = dice.random() < 0.3
    for seat in (1, 2):
        for zone in ["battlefield"] * 4 + ["hand"] * 4 + ["graveyard", "library", "library"]:
            card = next(drawn)
            if zone == "battlefield" and not compiled(card).faces[0].is_permanent:
                zone = "hand"
            if zone == "battlefield" and "Aura" in card.faces[0].type:
                zone = "hand"
            entries.append(f"card = {json.dumps(card.name)}, seat = {seat}, zone = '{zone}'")
        entries += [f"card = '{land}', seat = {seat}, count = {1 + is_paid}" for land in BASICS]
        entries.append(f"card = 'Forest', seat = {seat}, zone = 'library', count = 6")
    listed = "".join(f"  {{ {entry} }},\n" for entry in entries)
    mana = "paid" if is_paid else "free"
    return f"version = 2\nplayers = 2\nmana = '{mana}'\ncards = [\n{listed}]\nsteps = []\n"


def steps_for(dice: random.Random, session: Session) -> Iterator[Step]:
    def names(seat: int, *zones: str, kind: str = "") -> list[str]:
        rows = session.frames[-1].table["objects"]
        found = [
            row["name"]
            for row in rows
            if row["zone"] in zones
            and row["controller"] == seat
            and "basic" not in row["types"]
            and (not kind or kind in row["types"])
        ]
        return dice.sample(found, len(found))

    for turn, (active, other) in enumerate([(1, 2), (2, 1), (1, 2)], 1):
        yield Step("go_to", "main", turn=turn)
        uses = [("cast", name, active) for name in names(active, "hand")[:3]]
        uses += [("cast", name, other) for name in names(other, "hand", kind="instant")[:1]]
        uses += [("activate", name, active) for name in names(active, "battlefield", "graveyard")]
        for action, name, seat in dice.sample(uses, len(uses)):
            yield Step(action, name, by=seat)
            if dice.random() < 0.8:
                yield Step("resolve", "all")
        yield Step("resolve", "all")
        if attackers := names(active, "battlefield", kind="creature")[:2]:
            yield Step("attack", dict.fromkeys(attackers, other))
            for blocker in names(other, "battlefield", kind="creature")[:1]:
                yield Step("block", {blocker: attackers[0]})
    yield Step("go_to", "main", turn=4)


class AtRandom(Answers):
    def __init__(self, seed: int) -> None:
        self._dice = random.Random(seed)

    def give(
        self, game: Game, player: Player, topic: str, options: Sequence[Option], usual: object
    ) -> Option:
        chosen = self._dice.choice(options)
        game.say("chooses", player=player, topic=topic, choice=chosen)
        return chosen


def take(session: Session, step: Step) -> str:
    """How the step ended."""
    stop = session.attempt(step)
    for event in [stop] if stop else session.frames[-1].events:
        assert all(narrate(event, language) for language in LANGUAGES)
    return f"{stop.category}: {stop.kind}" if stop else "done"


def play(graph: RuleGraph, cards: list[Card], seed: int) -> Counter[str]:
    """How its steps ended. It raises at a fault."""
    dice, endings = random.Random(seed), Counter[str]()
    scenario = engine.parse_scenario(table_for(dice, cards), LibraryCards(lambda: graph))
    session = Session(scenario, engine.era(), AtRandom(seed))
    if session.stop:
        return Counter({f"set-up: {session.stop.kind}": 1})
    for step in steps_for(dice, session):
        if session.frames[-1].table["over"]:
            break
        try:
            endings[take(session, step)] += 1
        except engine.ScenarioError as error:
            endings[f"refused: {str(error).partition(': ')[2][:40]}"] += 1
    json.dumps(session.record().as_json())
    return endings


def _too_long(*_: object) -> None:
    raise TimeoutError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--table", action="store_true", help="print each game's cards")
    asked = parser.parse_args()
    graph = arbitre.open_graph(asked.library)
    cards, endings, faults = list(cards_of(graph).cards()), Counter[str](), {}
    signal.signal(signal.SIGVTALRM, _too_long)
    for seed in range(asked.first_seed, asked.first_seed + asked.games):
        if asked.table:
            print(table_for(random.Random(seed), cards))
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_PER_GAME)
        try:
            endings += play(graph, cards, seed)
        except Exception as error:
            faults.setdefault("".join(traceback.format_exception(error, limit=-3)[1:]), seed)
    for ending, count in endings.most_common():
        print(count, ending)
    for fault, seed in faults.items():
        print(f"\nSeed {seed}:\n{fault}", end="")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
