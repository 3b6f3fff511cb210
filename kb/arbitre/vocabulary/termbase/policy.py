"""The vocabulary of the tournament documents, kept apart so that it marks nothing in the rules."""

from functools import cache

from arbitre.vocabulary.termbase.table_talk import Slang, slang_in
from arbitre.vocabulary.termbase.tables import items, rows
from arbitre.vocabulary.termbase.terms import Term


@cache
def policy_terms() -> tuple[Term, ...]:
    """Every term, all of kind `policy` and model-written."""
    return tuple(
        Term(english, french, items(variants), ("policy",), (), uncertain=False)
        for english, french, variants in rows("policy")
    )


@cache
def policy_slang() -> tuple[Slang, ...]:
    """What judges say, put into the English of the tournament documents."""
    return slang_in("policy-slang")
