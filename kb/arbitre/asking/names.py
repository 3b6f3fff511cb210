"""The table of card names that questions are read by, kept in the library's cache."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from arbitre.asking.guide import read_table
from arbitre.asking.table import Names
from arbitre.cards.held import cards_of, cards_version
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import digest_of
from arbitre_corpus.cards.model import Card
from arbitre_corpus.code_files import code_digest


def names_table(graph: RuleGraph) -> dict[str, Any]:
    """`naming`, and `cards`: a name, a rank, and each form's words, doubt and whether a part."""
    return dict(graph.corpus.cache.remember("asking/table", _version(graph), lambda: _table(graph)))


def names_in(graph: RuleGraph) -> Names:
    """The same as one text, which a command loads in a tenth of the time."""

    def flattened() -> tuple[Any, str]:
        table = names_table(graph)
        lines = (
            f"{words}\t{card}\t{rank}\t{doubt}\t{is_part}"
            for card, rank, forms in table["cards"]
            for words, doubt, is_part in forms
        )
        return table["naming"], "\n".join(sorted(lines))

    naming, text = graph.corpus.cache.remember("asking/lines", _version(graph), flattened)
    return Names(naming, text.split("\n"))


def _version(graph: RuleGraph) -> str:
    return digest_of(code_digest(__name__), cards_version(graph))


def _table(graph: RuleGraph) -> dict[str, Any]:
    from arbitre.asking.forms import Plain, forms_of
    from arbitre.search.settings import read_data
    from arbitre.vocabulary import termbase
    from arbitre_corpus.primer.content import definitions, notes

    naming = read_table("naming")
    store = cards_of(graph)
    cards = [card for card in store.cards() if card.name.isprintable()] if store else []
    prose = [
        *(text for note in notes() for text in note.text.values()),
        *(text for definition in definitions() for text in definition.text.values()),
        *(text for note in notes() for texts in note.examples.values() for text in texts),
    ]
    terms = {
        *naming.pop("everyday").split(),
        *(words for term in termbase.entries() for words in (term.english, term.french)),
        *(
            word
            for rules in read_data("analysis")["languages"].values()
            for word in rules["stop"].split()
        ),
    }
    types = {word for card in cards for word in _types(card)}
    forms = forms_of(cards, Plain(prose, terms, types, naming["often"]), naming["famous"])
    by_card = defaultdict(list)
    for words, (name, doubt, is_part) in sorted(forms.items()):
        by_card[name.card].append((words, int(doubt), int(is_part)))
    # A rank matters only among the best known, and the others would swell the download.
    ranks = {card.name: card.rank for card in cards if card.rank <= naming["well_known"]}
    return {
        "naming": naming | {cue: naming[cue].split() for cue in ("casting", "owning")},
        "cards": [(name, ranks.get(name, 0), held) for name, held in sorted(by_card.items())],
    }


def _types(card: Card) -> Iterator[str]:
    """The type of a plane or a planeswalker is a name."""
    for face in card.faces:
        if "Plane" not in face.type and not card.is_novelty:
            yield from re.findall(r"[\w’'-]+", f"{face.type} {face.french.type}")
