"""The parts of a cache that depend on the code alone, which the tests' libraries share."""

import os
from contextlib import suppress
from pathlib import Path

from arbitre_corpus.cards.store import CardStore
from tests.needs import ROOT

KEPT_LIBRARY = os.environ.get("ARBITRE_TEST_LIBRARY")
# An entry is sealed with the digest of its code and its inputs, so it can outlast a run.
_SHARED = Path(KEPT_LIBRARY, "cache").resolve() if KEPT_LIBRARY else ROOT / ".test_cache"
_OF_THE_PRIMER = ("fingerprints", "search", "steps", "terms")


def warmed(library, is_primer=True):
    """This library, which finds done whatever another test has played, highlighted or indexed."""
    shared = {"engine": _SHARED / "engine"}
    if not CardStore(library).path.exists():
        shared["study"] = _SHARED / "study"
    if is_primer and not (library / "manifest.json").exists():
        shared |= {kind: _SHARED / "primer" / kind for kind in _OF_THE_PRIMER}
    (library / "cache").mkdir(parents=True, exist_ok=True)
    for kind, folder in shared.items():
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            (library / "cache" / kind).symlink_to(folder, target_is_directory=True)
    return library
