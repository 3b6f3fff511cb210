"""Why a rule governs a card, in words."""

from arbitre.cards.governing import Ground
from arbitre.vocabulary.termbase import term_for
from arbitre_site.language.strings import Strings


def ground_in_words(ground: Ground, t: Strings) -> str:
    """In French, a keyword keeps its English beside it, since that is what Oracle text says."""
    keyword = ground.keyword
    if keyword and t.language == "fr":
        term = term_for(keyword, "action" if ground.reason == "action" else "ability")
        if term and term.french.lower() != keyword.lower():
            keyword = f"{term.french} ({keyword})"
    return t(f"governs.{ground.reason}", keyword=keyword)
