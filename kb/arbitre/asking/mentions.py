"""The cards that a question names. Mirrored by `mentions.js`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from arbitre.asking.candidates import WORD, Candidate, candidates_in
from arbitre.asking.table import Doubt, Names, loosely
from arbitre.search.index import Scope
from arbitre_corpus.cards.names import name_words


class Mention(NamedTuple):
    """A name in a question."""

    card: str
    start: int
    end: int
    is_guess: bool
    """The name was misspelt or only a part was typed, so another card may be meant."""
    is_word_too: bool
    """It may be meant as a plain word, so it is searched as one and its card leads to no rule."""


def mentions_in(scope: Scope, text: str, names: Names) -> list[Mention]:
    """In the question's order."""
    candidates = sorted(
        candidates_in(scope, text, names), key=lambda each: (-each.capitals, each.start - each.end)
    )
    # Whoever capitalises one name capitalises the others.
    is_careful = any(
        each.capitals and each.form.doubt <= Doubt.WORD and not each.is_misspelt
        for each in candidates
    )
    taken: list[Mention] = []
    for each in candidates:
        form, start, end = each.form, each.start, each.end
        is_free = all(end <= other.start or other.end <= start for other in taken)
        if is_free and _is_name(each, text, names.naming, is_careful=is_careful):
            is_word_too = form.doubt >= Doubt.PLAIN and not (each.capitals or each.is_misspelt)
            is_guess = form.is_part or each.is_misspelt
            taken.append(Mention(form.card, start, end, is_guess, is_word_too))
    whole = [mention for mention in taken if not mention.is_guess]
    return [_resolved(text, each, whole) for each in sorted(taken, key=lambda each: each.start)]


def _is_name(
    candidate: Candidate, text: str, naming: Mapping[str, Any], *, is_careful: bool
) -> bool:
    (_, rank, doubt, is_part), start, end, capitals, opens_with_capital, before, _ = candidate
    is_cast = before in naming["casting"]
    is_owned = is_cast or before in naming["owning"]
    is_known, is_famous = (0 < rank <= naming[level] for level in ("well_known", "famous"))
    is_alone = not WORD.search(text[:start] + text[end:])
    is_long = end - start >= naming["long_enough"]
    if candidate.is_misspelt and doubt != Doubt.NONE:
        # Some card's name is a letter away from a great many words and people.
        if capitals:
            return is_known or (not is_part and (is_long or is_cast))
        is_likely = is_cast or is_known or is_alone or " " in text[start:end]
        return is_long and is_likely and not is_part and (opens_with_capital or not is_careful)
    if doubt == Doubt.TERM:
        return is_cast and capitals > 0
    if doubt == Doubt.NONE or capitals:
        return True
    if doubt == Doubt.WORD:
        return is_known if opens_with_capital else not is_careful and (is_cast or is_famous)
    if doubt == Doubt.PLAIN:
        is_likely = is_cast or (is_owned and is_famous)
        is_first = is_alone or (opens_with_capital and is_known)
        return not is_part and (is_first or (is_likely and not is_careful))
    is_telling = is_owned or is_known or (is_long and text == text.lower())
    return is_alone or opens_with_capital or (not is_careful and is_telling)


def _resolved(text: str, mention: Mention, whole: list[Mention]) -> Mention:
    """A part of a name means the card that the question names in full, if there is one."""

    def typed(each: Mention) -> str:
        return f" {loosely(name_words(text[each.start : each.end]))} "

    fuller = (each for each in whole if mention.is_guess and typed(mention) in typed(each))
    return next((mention._replace(card=each.card, is_guess=False) for each in fuller), mention)
