"""An edition that is renumbered, shuffled and lightly edited at random traces back correctly."""

import random
from itertools import accumulate, product

from hypothesis import given, settings
from hypothesis import strategies as st

from arbitre.edition import Edition
from arbitre.lineage.aligner.align import align
from tests.kb.rulebooks import rulebook

WORDS = ["".join(letters) for letters in product("bdfgklmnprtv", "aiou", "bklmnprt", "aou")]
FREQUENCIES = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
BOILERPLATE = "Having this more than once makes no difference at all."


def sentence(chance, length):
    return " ".join(chance.choices(WORDS, cum_weights=FREQUENCIES, k=length)).capitalize() + "."


def invented(chance, sections):
    """A tree of (text, children): sections, rules, subrules. Many rules end in boilerplate."""

    def passage():
        return " ".join(
            sentence(chance, chance.randint(12, 20)) for _ in range(chance.randint(1, 3))
        )

    def rule():
        subrules = [(passage(), []) for _ in range(chance.randint(0, 4))]
        return passage(), subrules + [(BOILERPLATE, [])] * (chance.random() < 0.4)

    return [
        (sentence(chance, 3)[:-1], [rule() for _ in range(chance.randint(2, 8))])
        for _ in range(sections)
    ]


def numbered(sections, chance=None):
    """Each node by number. With a source of `chance`, every level is shuffled first."""

    def arranged(nodes):
        return chance.sample(nodes, len(nodes)) if chance else nodes

    found = {}
    for section, node in enumerate(arranged(sections), start=300 if chance else 100):
        found[str(section)] = node
        for rule, child in enumerate(arranged(node[1]), start=1):
            found[f"{section}.{rule}"] = child
            for letter, leaf in zip("abcde", arranged(child[1]), strict=False):
                found[f"{section}.{rule}{letter}"] = leaf
    return found


def lightly_edited(text, chance):
    words = text.split()
    for _ in range(len(words) // 10 if chance.random() < 0.5 else 0):
        place = chance.randrange(1, len(words) - 1)
        words[place : place + chance.randint(0, 1)] = chance.sample(WORDS, chance.randint(0, 1))
    return " ".join(words)


def scrambled_pair(seed, sections):
    """Two editions, and the true links between them."""
    chance = random.Random(seed)
    tree = invented(chance, sections)
    old, new = numbered(tree), numbered(tree, chance)
    homes = {id(node[1]): key for key, node in new.items()}
    return (
        Edition(rulebook("2011-01-01", {key: node[0] for key, node in old.items()})),
        Edition(rulebook("2012-01-01", {k: lightly_edited(n[0], chance) for k, n in new.items()})),
        {(key, homes[id(node[1])]) for key, node in old.items()},
    )


@settings(max_examples=25)
@given(seed=st.integers(0, 2**32), sections=st.integers(1, 10))
def test_every_rule_traces_to_itself_and_to_nothing_else(seed, sections):
    old, new, truth = scrambled_pair(seed, sections)
    assert set(align(old, new)) == truth
