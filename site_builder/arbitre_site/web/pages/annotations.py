"""What is laid over the text of each edition, as `assets/js/data.js` reads it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from arbitre.engine import ERAS
from arbitre.graph import RuleGraph
from arbitre.policy.notes import section_notes
from arbitre.text.edition_names import age_order
from arbitre_site.web import urls
from arbitre_site.web.annotations import annotations_of
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.code import function_view
from arbitre_site.web.views.steps import step_json


def parts(site: Site) -> Iterator[Part]:
    """Annotations come from the engine's eras and from translations, along lineage.

    So the editions up to the last of those sources keep theirs when a later one is added.
    """
    graph = site.graph
    ids = [info.id for info in graph.editions]
    corrected = {note.edition for note in graph.corrections.notes}
    sources = [
        *ERAS,
        *corrected,
        *(info.id for info in graph.editions if info.languages != ("en",)),
    ]
    last = max(map(age_order, sources))
    end = next((id_ for id_ in graph.lineage.routes.chain if age_order(id_) >= last), ids[-1])
    settled, later = ids[: ids.index(end) + 1], ids[ids.index(end) + 1 :]
    version = _version(graph, sources, settled)
    yield Part("annotations", partial(_files, graph, settled), version, is_long=True)
    yield Part("later annotations", partial(_files, graph, later))
    for book in site.policy:
        held = [info.id for info in book.graph.editions]
        yield Part(
            f"annotations {book.folder}", partial(_files, book.graph, held), book.graph.version
        )


def _version(graph: RuleGraph, sources: Sequence[str], editions: Sequence[str]) -> str:
    """It holds what the steps say, since their own versions change with the edition after them."""
    lineage = graph.lineage
    legs = {
        leg
        for source in filter(lineage.joins, sources)
        for edition in filter(lineage.joins, editions)
        for leg in pairwise(lineage.routes.between(source, edition))
    }
    steps = [(leg, step_json(lineage.step(*leg))) for leg in sorted(legs)]
    return repr(([graph.holdings(edition) for edition in editions], steps))


def _files(graph: RuleGraph, editions: Sequence[str]) -> Iterator[File]:
    return (_file(graph, edition) for edition in editions)


def _file(graph: RuleGraph, edition: str) -> File:
    found = annotations_of(graph, edition)
    notes = section_notes(graph, edition) if graph.book and not graph.is_primer else found.notes
    return json_file(
        f"data/{urls.folder(graph.book)}{edition}/annotations.json",
        {
            "translations": {
                language: {key: [t.status, t.edition, *t.keys] for key, t in translations.items()}
                for language, translations in found.translations.items()
            },
            "notes": {key: [w.status, w.era, w.key] for key, w in notes.items()},
            "code": {
                key: [bound.status, *(function_view(function).href for function in bound.functions)]
                for key, bound in found.code.items()
            },
        },
    )
