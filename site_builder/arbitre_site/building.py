"""Building the site, making again only the parts that could have changed."""

import importlib
import pkgutil
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import arbitre
import arbitre_corpus
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import code_digest, digest_of
from arbitre_site import pages, site_folder
from arbitre_site.offline import offline_files
from arbitre_site.rendering import File
from arbitre_site.site import Part, Site
from arbitre_site.site_folder import Record

_CODE = (*map(Path, [*arbitre_corpus.__path__, *arbitre.__path__]), Path(__file__).parent)


def build_site(
    graph: RuleGraph,
    out: Path,
    *,
    pyodide: Path | None = None,
    watch: Callable[[list[Part]], Iterable[Part]] = iter,
) -> int:
    """Write the site of a graph into `out`, and say how many files it has."""
    out = out.resolve()
    code = code_digest(*_CODE)
    stamp = digest_of(code, graph.version, code_digest(pyodide) if pyodide else "")
    with site_folder.exclusively(out):
        last = site_folder.read_record(out)
        if last.stamp != stamp or not all(last.is_intact(out, part) for part in last.files):
            staging, record = site_folder.staging_for(out), Record(stamp)
            for part in watch(list(_parts(Site(graph, pyodide)))):
                version = record.versions[part.name] = part.version and digest_of(
                    code, part.version
                )
                if (
                    version
                    and last.versions.get(part.name) == version
                    and last.is_intact(out, part.name)
                ):
                    record.files[part.name] = _copy(last.files[part.name], out, staging)
                else:
                    record.files[part.name] = _write(part.files(), staging)
            names = [name for files in record.files.values() for name in files]
            record.files["offline"] = _write(offline_files(graph, staging, names), staging)
            record.save(staging)
            site_folder.replace_with_staged(out, last)
            last = record
    return sum(map(len, last.files.values()))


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
