"""The data that the command line and the browser both search by."""

from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).with_name("data")
Settings = dict[str, Any]


@cache
def load_settings() -> Settings:
    """Analysis rules, weights and thesaurus, as the JSON that goes with every index."""
    import tomllib

    from arbitre.search.analysis import Analyzer
    from arbitre.search.indexing.thesaurus import thesaurus
    from arbitre.text import typed_numbers

    analysis, weights = (
        tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))
        for name in ("analysis", "weights")
    )
    analysis["typed_number"] = typed_numbers.TYPED.pattern
    return {"analysis": analysis, "weights": weights, "thesaurus": thesaurus(Analyzer(analysis))}
