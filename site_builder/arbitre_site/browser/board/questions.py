"""A choice that is still to be made, as `assets/js/board/view.js` describes it."""

from typing import Any
from unicodedata import normalize

from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.model.type_words import SUBTYPES
from arbitre.engine.rules.objects.picking import NO_MORE
from arbitre_site.browser.board.asking import Question
from arbitre_site.browser.board.voice import Voice

_SUBTYPES = frozenset().union(*SUBTYPES.values())


def worded_question(say: Voice, question: Question) -> dict[str, Any]:
    """With the spell or ability that asks it."""
    about = question.about
    options: list[dict[str, Any]] = [
        {"choice": choice, "usual": option == question.usual}
        | dict(zip(("name", "detail"), _option(say, question, option), strict=True))
        for choice, option in question.options.items()
    ]
    if question.topic == "creature-type":
        options.sort(key=lambda each: normalize("NFD", each["name"].replace("Œ", "Oe")))
    return {
        "text": say("board-asks", say.name(question.seat), say.word(question.topic)),
        "about": about and {"name": say.source(about), "text": say.text(about)},
        "options": options,
    }


def _option(say: Voice, question: Question, option: object) -> tuple[str, str]:
    """Its name, and what tells it from the others."""
    if isinstance(option, StackItem):
        return say.source(option), say.text(option)
    if isinstance(option, GameObject):
        zone = "" if option.zone in ("battlefield", "unmade") else say.zone(option.zone).lower()
        whose = say.name(option.controller.seat)
        return say.name(option.label), ", ".join(filter(None, [whose, zone]))
    if isinstance(option, Player):
        return say.name(option.seat), ""
    if option == NO_MORE and "yes" not in question.options.values():
        return say("board-no-more"), ""
    if isinstance(option, int):
        return str(option), _mode(say, question, option)
    word = str(option)
    if word in _SUBTYPES and "type" in question.topic:
        return say.subtype(word), ""
    worded = say.word(option)
    return say.ability(say.name(word)) if worded == word else worded, ""


def _mode(say: Voice, question: Question, number: int) -> str:
    lines = say.text(question.about).splitlines() if question.about else []
    modal = [line.split("•")[1:] for line in lines if "•" in line]
    is_known = question.topic == "mode" and len(modal) == 1 and 0 < number <= len(modal[0])
    return modal[0][number - 1].strip() if is_known else ""
