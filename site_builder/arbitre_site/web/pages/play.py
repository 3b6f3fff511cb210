"""The free-play table: its page, the Python that it runs and, if one is given, Pyodide."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import parsy

from arbitre.engine import ERAS
from arbitre.engine.citing.citations import CITATIONS
from arbitre.engine.scenario.reading import MOST_PLAYERS, TEAM_VARIANTS, VARIANTS
from arbitre_corpus.code_files import code_files
from arbitre_corpus.errors import ArbitreError
from arbitre_site.browser import free_play
from arbitre_site.browser.board import page as board_page
from arbitre_site.browser.game_link import LONGEST_NAME
from arbitre_site.language.narration import word_fact
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.engine_links import rule_href

PYODIDE_CDN = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/"
"""At the version of `package.json`, which is the one tested."""
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_SCENARIOS = "/engine/scenarios/"


def parts(site: Site) -> Iterator[Part]:
    """A wrong `--pyodide` is refused here, before any page is made."""
    yield Part("play", lambda: _files(site))
    if folder := site.pyodide:
        _require_pyodide(folder)
        yield Part(
            "pyodide", lambda: ((f"pyodide/{n}", (folder / n).read_bytes()) for n in PYODIDE_FILES)
        )


def _require_pyodide(folder: Path) -> None:
    if missing := [name for name in PYODIDE_FILES if not (folder / name).is_file()]:
        raise ArbitreError(
            f"{folder} is not a copy of Pyodide {PYODIDE_CDN.split('/')[-3]}, as it has no "
            f"{missing[0]}: give --pyodide the folder of npm's `pyodide` package."
        )


def _files(site: Site) -> Iterator[File]:
    links: dict[str, dict[str, str]] = defaultdict(dict)
    for edition, key, _ in sorted(CITATIONS, key=lambda citation: citation[:2]):
        if href := rule_href(site.graph, edition, key):
            links[edition][key] = href
    home = "pyodide/" if site.pyodide else PYODIDE_CDN
    yield json_file("data/play.json", {"home": home, "files": PYODIDE_FILES, "links": links})
    yield "assets/engine.zip", _python_archive()
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t,
            "play.html",
            "play.html",
            t("play.title"),
            cdn="" if site.pyodide else PYODIDE_CDN,
            variants={name: word_fact(name, t.language) for name in VARIANTS},
            team_variants=TEAM_VARIANTS,
            eras=ERAS[::-1],
            most_players=MOST_PLAYERS,
            longest_name=LONGEST_NAME,
        )


def _python_archive() -> bytes:
    """For this page and the board. Neither opens a bundled scenario's file."""
    files = code_files(free_play.__name__, board_page.__name__).items()
    contents = {name: path.read_bytes() for name, path in files if _SCENARIOS not in name}
    contents["parsy/__init__.py"] = Path(parsy.__file__).read_bytes()
    for file in metadata.files("parsy") or ():
        if file.name == "LICENSE":
            contents["parsy/LICENSE"] = file.read_binary()
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, content in contents.items():
            # A bare `ZipInfo` has a fixed date, which keeps two builds identical.
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()
