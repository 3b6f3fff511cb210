"""What a phone keeps of a built site, and the service worker that keeps it."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path

from arbitre.graph import RuleGraph
from arbitre.policy.shelf import policy_graphs, policy_version
from arbitre_corpus.books import BOOKS
from arbitre_corpus.cache import digest_of
from arbitre_site.build.workers import Watch, run_jobs
from arbitre_site.web import urls
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.shards import shard_of

_WORKER = Path(__file__).parents[1] / "web/worker/service-worker.js"
_PAGES_IN_A_PACK = 60
_GZIP = 31
_VARYING = re.compile(r"^../|[a-z]?\.html$")
"""A rule and its subrules share a pack, in both languages. The service worker knows this too."""
_FETCHED_ON_USE = re.compile(
    r"graph\.json|pyodide/|search/history/|../changes/feed\.xml|../code/(?!index\.html)"
)
_PREVIEW = re.compile(r'<meta (?:property="og:|name="description")[^>]*>\n')
"""What a page tells chat applications, which never read the offline copy."""
_RULINGS = "data/cards/rulings/"
_EDITION = rf"((?:(?:{'|'.join(BOOKS)})/)?[^/]+)"
_OF_AN_EDITION = re.compile(
    rf"data/{_EDITION}/|../(?:(?:changes|sheets)/([^/]+)\.html|{_EDITION}/index\.html)"
)


def offline_files(
    graph: RuleGraph, folder: Path, names: Iterable[str], watch: Watch
) -> Iterator[File]:
    """The files to add to a site that is otherwise complete."""
    kept = sorted(_kept(graph, names))
    # Gzip looks only a few pages back, so each page lies next to its twin in the other language.
    pages = sorted((name for name in kept if name.endswith(".html")), key=lambda name: name[3:])
    packs: list[list[str]] = [[] for _ in range(len(pages) // _PAGES_IN_A_PACK + 1)]
    for name in pages:
        packs[shard_of(_VARYING.sub("", name), len(packs))].append(name)
    loose = set(kept).difference(pages)
    checksums = {name: _checksum((folder / name).read_bytes()) for name in sorted(loose)}
    jobs = [partial(_packed, folder, pack) for pack in packs]
    for number, content in enumerate(run_jobs(jobs, watch, "Packing")):
        checksums[f"offline/{number}.pack"] = _checksum(content)
        yield f"offline/{number}.pack", content
    worker = _WORKER.read_text("utf-8")
    # Pages of old editions are kept as they are visited, so they too must make a new build.
    build = digest_of(worker, graph.version, policy_version(graph), *checksums.values())
    rulings = {name: checksums.pop(name) for name in kept if name.startswith(_RULINGS)}
    index = {"packs": len(packs), "files": checksums, "rulings": rulings}
    yield json_file(f"offline/{build}.json", index)
    yield _WORKER.name, worker.replace('BUILD = ""', f'BUILD = "{build}"').encode()


def _kept(graph: RuleGraph, names: Iterable[str]) -> Iterator[str]:
    """Of the old editions, only those that a translation renders are kept."""
    left_out = {
        urls.folder(each.book) + info.id
        for each in (graph, *policy_graphs(graph).values())
        for info in each.editions
        if info.languages == ("en",) and info.id != each.latest
    }
    for name in names:
        edition = _OF_AN_EDITION.match(name)
        if not _FETCHED_ON_USE.match(name) and not (edition and left_out & {*edition.groups()}):
            yield name


def _packed(folder: Path, pages: list[str]) -> bytes:
    texts = {name: _PREVIEW.sub("", (folder / name).read_text("utf-8")) for name in pages}
    # `gzip.compress` writes a header that differs between versions of Python.
    return zlib.compress(json.dumps(texts, ensure_ascii=False).encode(), 9, _GZIP)


def _checksum(content: bytes) -> str:
    return "sha256-" + b64encode(sha256(content).digest()).decode()
