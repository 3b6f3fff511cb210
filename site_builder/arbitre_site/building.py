"""Building the site, making again only the parts that could have changed."""

import importlib
import pkgutil
import shutil
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import arbitre
import arbitre_corpus
from arbitre.graph import RuleGraph
from arbitre.terms.tagging import mentions_in
from arbitre_corpus.cache import code_digest, digest_of
from arbitre_site import pages, site_folder
from arbitre_site.aligning import alignment_jobs
from arbitre_site.offline import offline_files
from arbitre_site.rendering import File
from arbitre_site.site import Part, Site
from arbitre_site.site_folder import Record
from arbitre_site.workers import Watch, run_jobs

_CODE = (*map(Path, [*arbitre_corpus.__path__, *arbitre.__path__]), Path(__file__).parent)


def build_site(
    graph: RuleGraph,
    out: Path,
    *,
    pyodide: Path | None = None,
    watch: Watch = lambda items, label: items,
) -> int:
    """Write the site of a graph into `out`, and say how many files it has."""
    out = out.resolve()
    stamp = digest_of(code_digest(*_CODE), graph.version, code_digest(pyodide) if pyodide else "")
    with site_folder.exclusively(out):
        record = last = site_folder.read_record(out)
        if last.stamp != stamp or not all(last.is_intact(out, part) for part in last.files):
            record = _stage(Site(graph, pyodide), out, last, stamp, watch)
            site_folder.replace_with_staged(out, last)
    return sum(map(len, record.files.values()))


def _stage(site: Site, out: Path, last: Record, stamp: str, watch: Watch) -> Record:
    staging, code = site_folder.staging_for(out), code_digest(*_CODE)
    # The short jobs, which are those with a version, go last so that the workers end together.
    parts = sorted(_parts(site), key=lambda part: bool(part.version))
    versions = {part.name: digest_of(code, part.version) for part in parts if part.version}

    def make(part: Part) -> dict[str, int]:
        unchanged = part.version and last.versions.get(part.name) == versions[part.name]
        if unchanged and last.is_intact(out, part.name):
            return _copy(last.files[part.name], out, staging)
        return _write(part.files(), staging)

    def tag() -> None:
        mentions_in(site.graph, site.graph.latest)

    # What many parts need is cached first, or both workers would do it.
    run_jobs([tag, *alignment_jobs(site.graph)], watch, "Aligning")
    made = run_jobs([partial(make, part) for part in parts], watch, "Building")
    files = {part.name: sizes for part, sizes in zip(parts, made, strict=True)}
    names = [name for sizes in made for name in sizes]
    files["offline"] = _write(offline_files(site.graph, staging, names), staging)
    record = Record(stamp, versions, files)
    record.save(staging)
    return record


def _parts(site: Site) -> Iterator[Part]:
    for module in pkgutil.iter_modules(pages.__path__, f"{pages.__name__}."):
        yield from importlib.import_module(module.name).parts(site)


def _write(files: Iterable[File], folder: Path) -> dict[str, int]:
    sizes = {}
    for name, content in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        sizes[name] = (folder / name).write_bytes(content)
    return sizes


def _copy(sizes: dict[str, int], source: Path, folder: Path) -> dict[str, int]:
    for name in sizes:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source / name, folder / name)
    return sizes
