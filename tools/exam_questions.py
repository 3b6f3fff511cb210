"""Check families of exam questions, and print some of their versions to be read.

Run `python tools/exam_questions.py LIBRARY [FAMILY...] [--show N] [--lang fr]`. The library needs
the cards. It fails when a version is not answered, with real cards or with their stand-ins.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from arbitre.engine.model.abilities import Card
from arbitre.study.exam.families import Family, families, versions
from arbitre.study.exam.roles import Actor, roles
from arbitre.study.exam.setting import HeldCards, Question, question, with_real_cards
from arbitre.study.exam.solving import Unanswered
from arbitre_corpus.cards.store import CardStore


def _abilities(card: Card) -> list[dict[str, Any]]:
    def unworded(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return {key: value for key, value in pairs if key not in ("text", "slot")}

    return [asdict(ability, dict_factory=unworded) for ability in card.faces[0].abilities]


def miscast(role: str, cards: HeldCards) -> Iterator[str]:
    """How a role's facts differ from its real cards. A card that says more needs its `french`."""
    for facts in roles()[role]:
        name, held = facts["card"], cards.held(facts["card"])
        if not held:
            yield f"{role}: the library has no {name}"
            continue
        real, stand_in = cards.named(name)[0], cards.described([Actor(facts).entry()], "normal")
        face = held.faces[0]
        if (face.cost, face.stats) != (facts["cost"], Actor(facts).stats):
            yield f"{role}: {name} is {face.cost} {face.stats}"
        if real.unread or stand_in.unread:
            yield f"{role}: {name} has unread text: {real.unread or stand_in.unread}"
        elif "french" not in facts and _abilities(real) != _abilities(stand_in):
            yield f"{role}: {name} needs its `french`, since it says: {face.text!r}"


def unanswered(family: Family, cards: HeldCards, found: list[Question]) -> Iterator[str]:
    """Adds to `found` each version that is answered with real cards."""
    for version in versions(family):
        try:
            question(version, cards)
            found.append(question(with_real_cards(version, cards), cards))
        except Unanswered as error:
            chosen = [v["card"] if isinstance(v, Actor) else v for v in version.values.values()]
            yield f"{version.name} {chosen}: {error}"


def repeated(found: list[Question]) -> Iterator[str]:
    """A choice that the wording leaves out makes two questions, or two options, read alike."""
    seen = set()
    for asked in found:
        wording = repr([asked["story"], asked["prompt"]])
        if wording in seen or len(set(map(tuple, asked["options"]))) < len(asked["options"]):
            yield f"{asked['name']} repeats a question or an option"
        seen.add(wording)


def guessable(family: Family) -> Iterator[str]:
    """Taking the commonest value of each part of the options must not single out the right one."""
    for version in versions(family):
        options = [version.reasoned, *version.mistakes]
        parts = list(zip(*options, strict=True))
        right, *wrong = (sum(map(tuple.count, parts, option)) for option in options)
        if right > max(wrong):
            yield f"{version.name}: the right option has the commonest value of each part"


def show(asked: Question, side: int) -> None:
    print(f"\n[{asked['name']}] {asked['story'][side]}")
    for card in asked["shown"]:
        print("   ", card["name"][side], card["cost"], card["stats"], repr(card["text"][side]))
    print(f"{asked['prompt'][side]}\n  + {asked['options'][0][side]}")
    for option, mistake in zip(asked["options"][1:], asked["mistakes"], strict=True):
        print(f"  - {option[side]}   <- {mistake[side]}")
    for text, rules in asked["because"]:
        print(f"  = {text[side]} {rules}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("names", nargs="*", help="only these families or topics")
    parser.add_argument("--show", type=int, default=0, help="versions to print of each")
    parser.add_argument("--lang", choices=("en", "fr"), default="en")
    options = parser.parse_args()
    cards, faults = HeldCards(CardStore(options.library)), []
    chosen = [f for f in families() if not options.names or {f.name, f.topic} & {*options.names}]
    for role in sorted({role for family in chosen for role in family.parts["cast"].values()}):
        faults += miscast(role, cards)
    for family in chosen:
        found: list[Question] = []
        faults += unanswered(family, cards, found)
        faults += repeated(found)
        faults += guessable(family)
        answers = {asked["options"][0][0] for asked in found}
        print(f"{family.name}: {len(found)} questions, {len(answers)} answers")
        for asked in found[: options.show]:
            show(asked, options.lang == "fr")
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
