"""The temporary folder in which the benchmark runs its commands."""

import json
import os
import shutil
import sys
from functools import cached_property
from pathlib import Path

from benchmarking.measuring import Cost, measure

_RUNS = 5
_TOOLS = Path(__file__).parent.parent
_ARBITRE = Path(sys.executable).with_name("arbitre")
_IMPORT_EVERYTHING = """
import importlib, pkgutil, spacy.lang.en, spacy.lang.fr, bs4, filelock, difflib
for name in ("arbitre_corpus", "arbitre", "arbitre_site"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, name + "."):
        importlib.import_module(module.name)
"""


class Bench:
    """Runs the installed command, with its bytecode cached as it is for a user."""

    def __init__(
        self, folder: Path, editions: list[Path], excerpts: list[Path], cards: Path
    ) -> None:
        self.folder, self.editions, self._excerpts = folder, editions, excerpts
        self.cards = cards
        self.library, self.site = folder / "library", folder / "site"
        self._environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
        self._environment.setdefault("PYTHONPYCACHEPREFIX", str(folder / "bytecode"))
        paths = [str(_TOOLS), *filter(None, [os.environ.get("PYTHONPATH")])]
        self._environment["PYTHONPATH"] = os.pathsep.join(paths)
        self.python("-c", _IMPORT_EVERYTHING)

    @cached_property
    def stocking(self) -> Cost:
        """The cost of filling the library, which is done when first asked."""
        return self._arbitre(self.library, "add", *self.editions, *self._excerpts)[0]

    @cached_property
    def chain(self) -> list[str]:
        """The ids of the library's whole editions, oldest first."""
        listed = json.loads(self._arbitre(self.stocked(), "editions", "--json")[1])
        return [edition["id"] for edition in listed if edition["whole"]]

    def stocked(self) -> Path:
        """The library of the corpus."""
        _ = self.stocking
        return self.library

    def python(self, *arguments: object) -> tuple[Cost, str]:
        """The cost and the output of a Python program."""
        return measure([sys.executable, *arguments], self._environment)

    def once(self, library: Path, *arguments: object) -> Cost:
        """The cost of a command."""
        return self._arbitre(library, *arguments)[0]

    def cold(self, library: Path, *arguments: object) -> Cost:
        """The same from an empty cache."""
        shutil.rmtree(library / "cache", ignore_errors=True)
        return self.once(library, *arguments)

    def warm(self, library: Path, *arguments: object) -> Cost:
        """The run of median length among five, after one that fills the cache."""
        _, *runs = (self.once(library, *arguments) for _ in range(_RUNS + 1))
        return sorted(runs, key=lambda cost: cost.wall)[_RUNS // 2]

    def _arbitre(self, library: Path, *arguments: object) -> tuple[Cost, str]:
        environment = {**self._environment, "ARBITRE_LIBRARY": str(library)}
        return measure([_ARBITRE, *arguments], environment)
