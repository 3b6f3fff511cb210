"""What each number has meant: every rule that has borne it, in each of its wordings."""

from collections import defaultdict
from collections.abc import Iterator

from arbitre.graph import RuleGraph
from arbitre.lineage.tenures import Tenure, tenures_of, wordings_of
from arbitre.text import typed_numbers
from arbitre_corpus.numbers import chapter_of, section_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.language.titles import titles_over
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """`assets/js/history/meanings.js` describes the files."""
    yield Part("numbers", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    graph, pattern = site.graph, typed_numbers.TYPED.pattern
    files: dict[str, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    for tenure in tenures_of(graph.lineage):
        if chapter_of(key := tenure.key):
            files[section_of(key) or key][key.partition("~")[0]].append(_meaning(graph, tenure))
    yield json_file("data/numbers/index.json", {"pattern": pattern, "files": sorted(files)})
    for name, numbers in sorted(files.items()):
        yield json_file(f"data/numbers/{name}.json", numbers)
    for t in map(Strings, LANGUAGES):
        yield site.page(t, "number.html", "number.html", t("number.title"), pattern=pattern)


def _meaning(graph: RuleGraph, tenure: Tenure) -> dict[str, object]:
    return {
        **tenure._asdict(),
        "under": titles_over(graph.edition(tenure.last), tenure.key),
        "wordings": [_wording(graph, each) for each in wordings_of(graph.lineage, tenure)],
    }


def _wording(graph: RuleGraph, wording: Tenure) -> dict[str, str]:
    key, first, last = wording
    found = {"first": first, "last": last, "text": graph.edition(last).text_of(key)}
    if graph.is_primer and key in graph.edition(last, "fr"):
        found["french"] = graph.edition(last, "fr").text_of(key)
    return found
