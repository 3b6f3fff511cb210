"""Building the site, making again only the parts that could have changed."""

import importlib
import pkgutil
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from arbitre.cards.held import cards_version
from arbitre.graph import RuleGraph
from arbitre.policy.shelf import policy_version
from arbitre.releases.comments import comments_in
from arbitre.vocabulary.tagging import mentions_in
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_site.build import site_folder
from arbitre_site.build.aligning import alignment_jobs
from arbitre_site.build.offline import offline_files
from arbitre_site.build.site_record import Checksums, Record, read_record
from arbitre_site.build.workers import Watch, run_jobs
from arbitre_site.web import pages
from arbitre_site.web.publisher import Publisher
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.sitemap import sitemap_files
from arbitre_site.web.views.code import code_view

_PAGES = [module.name for module in pkgutil.iter_modules(pages.__path__, f"{pages.__name__}.")]


def build_site(
    graph: RuleGraph,
    out: Path,
    *,
    pyodide: Path | None = None,
    publisher: Publisher | None = None,
    watch: Watch = lambda items, label: items,
) -> int:
    """Write the site of a graph into `out`, and say how many files it has."""
    out = out.resolve()
    site = Site(graph, pyodide, publisher or Publisher())
    held = graph.version, policy_version(graph), cards_version(graph)
    given = repr((site.publisher, comments_in(graph.corpus.folder)))
    stamp = digest_of(code_digest(__name__, *_PAGES), *held, given, *_checksums_of(pyodide))
    with site_folder.exclusively(out):
        record = last = read_record(out)
        if last.stamp != stamp or not all(last.is_intact(out, part) for part in last.files):
            record = _stage(site, out, last, stamp, watch)
            site_folder.replace_with_staged(out, last)
    return sum(map(len, record.files.values()))


def _checksums_of(folder: Path | None) -> list[str]:
    paths = sorted(filter(Path.is_file, folder.glob("*"))) if folder else []
    return [str(zlib.crc32(path.read_bytes())) for path in paths]


def _stage(site: Site, out: Path, last: Record, stamp: str, watch: Watch) -> Record:
    staging = site_folder.staging_for(out)
    code = digest_of(code_digest(__name__, *_PAGES), repr((site.graph.corrections, site.publisher)))
    run_jobs([job for each in site.books for job in alignment_jobs(each.graph)], watch, "Aligning")
    parts = sorted(_parts(site), key=lambda part: (not part.is_long, bool(part.version)))
    versions = {part.name: digest_of(code, part.version) for part in parts if part.version}

    def make(part: Part) -> Checksums:
        unchanged = part.version and last.versions.get(part.name) == versions[part.name]
        if unchanged and last.is_intact(out, part.name):
            site_folder.keep(last.files[part.name], out)
            return last.files[part.name]
        return _write(part.files(), staging)

    def tag() -> None:
        mentions_in(site.graph, site.graph.latest)

    # What many parts need is done first, or both workers would do it.
    groundwork = [tag, *(job for part in parts for job in part.groundwork)]
    run_jobs(groundwork, watch, "Reading", meanwhile=partial(_load_shared, site))
    for key in site.annotations.code:
        code_view(site, key)
    made = run_jobs([partial(make, part) for part in parts], watch, "Building")
    files = {part.name: written for part, written in zip(parts, made, strict=True)}
    names = [name for written in made for name in written]
    files["offline"] = _write(offline_files(site.graph, staging, names, watch), staging)
    files["sitemap"] = _write(sitemap_files(site.publisher, names), staging)
    record = Record(stamp, versions, files)
    record.save(staging)
    return record


def _load_shared(site: Site) -> None:
    graph = site.graph
    for edition in graph.lineage.editions:
        graph.edition(edition)
        graph.lineage.fingerprints(edition)
    _ = site.cards_named, site.annotations


def _parts(site: Site) -> Iterator[Part]:
    for module in _PAGES:
        yield from importlib.import_module(module).parts(site)


def _write(files: Iterable[File], folder: Path) -> Checksums:
    checksums = {}
    for name, content in files:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        checksums[name] = zlib.crc32(content)
    return checksums
