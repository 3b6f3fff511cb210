"""The data that the command line and the browser both search by."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from arbitre.graph import RuleGraph

DATA = Path(__file__).with_name("data")
Settings = dict[str, Any]


@cache
def read_data(name: str) -> dict[str, Any]:
    """A TOML file of `data/`."""
    import tomllib

    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def rows_of(name: str) -> list[list[str]]:
    """A TSV file of `data/`, less its header."""
    lines = (DATA / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


@lru_cache(maxsize=8)
def settings_of(graph: RuleGraph, *, for_policy: bool = False) -> Settings:
    """Analysis rules, weights and the library's thesaurus, as the JSON that goes with an index."""
    from arbitre.search.analysis import Analyzer
    from arbitre.search.indexing.thesaurus import thesaurus
    from arbitre.text import typed_numbers, typed_sections
    from arbitre.vocabulary.library_terms import termbase_of

    analysis = read_data("analysis") | {
        "typed_number": typed_numbers.TYPED.pattern,
        "typed_section": typed_sections.TYPED_SECTION.pattern,
    }
    if for_policy:
        analysis["signs"] = [
            [rf"\b(?:{'|'.join(sign['phrases'])})\b", sign["weight"]]
            for sign in read_data("signs").values()
        ]
    links = thesaurus(Analyzer(analysis), termbase_of(graph).entries, for_policy=for_policy)
    weights = read_data("weights") | (read_data("policy") if for_policy else {})
    return {"analysis": analysis, "weights": weights, "thesaurus": links}
