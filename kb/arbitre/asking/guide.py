"""`cues.toml` and `situations.toml`, made ready for the latest edition and kept in the cache."""

import re
from pathlib import Path
from typing import Any

from arbitre.graph import RuleGraph
from arbitre.search.analysis import Analyzer
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest

Guide = dict[str, Any]


def guide_of(graph: RuleGraph) -> Guide:
    """`usual`, `cues` with each phrase in parts, and `situations`: needs, chance and rules."""
    version = digest_of(code_digest(__name__), graph.version)
    return dict(graph.corpus.cache.remember("asking/guide", version, lambda: _guide(graph)))


def read_table(name: str) -> dict[str, Any]:
    """A TOML file of this folder."""
    import tomllib

    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _guide(graph: RuleGraph) -> Guide:
    from arbitre.binding.locating import locate
    from arbitre.cards.signs import EDITION
    from arbitre.search.settings import read_data

    analyzer = Analyzer(read_data("analysis"))
    tables = read_table("cues")
    usual = tables.pop("usual").split()
    cues = {
        source: {
            name: [_parts(analyzer, phrase) for phrase in phrases.split("; ")]
            for name, phrases in table.items()
        }
        for source, table in tables.items()
    }
    situations = [
        (
            [[either.split("&") for either in need.split("|")] for need in needs.split()],
            tenths / 10,
            [at.key for key in keys.split() for at in locate(graph, EDITION, key, graph.latest)],
        )
        for needs, (tenths, keys) in read_table("situations").items()
    ]
    return {"usual": usual, "cues": cues, "situations": situations}


def _parts(analyzer: Analyzer, phrase: str) -> list[str]:
    """Each opens with a space, and ends with one unless it is the start of a word."""

    def spelt(word: str) -> str:
        start = word.removesuffix("*")
        return " " + (" ".join(each.text for each in analyzer.words(start)) or start)

    parts = re.split(r" \.\. |(?<=\*) ", phrase)
    return ["".join(map(spelt, part.split())) + " " * (not part.endswith("*")) for part in parts]
