"""The board: its page, and the examples that open on it."""

from collections.abc import Iterator

from arbitre.cards.held import cards_version
from arbitre.engine import LATEST
from arbitre.engine.scenario.entry_reading import ZONES
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.pages.play import PYODIDE_CDN
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.shards import shard_of
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.bundled_examples import example_boards, example_jobs
from arbitre_site.web.views.examples import famous_interactions

_EXAMPLE_SHARDS = 32


def parts(site: Site) -> Iterator[Part]:
    """Hundreds of examples share a few files. `play.py` publishes the Python."""
    yield Part("board", lambda: _pages(site))
    version = f"cards {cards_version(site.graph)}"
    playing = example_jobs(site.graph.corpus.cache)
    yield Part("examples", lambda: _examples(site), version, groundwork=playing)


def _pages(site: Site) -> Iterator[File]:
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t,
            "board.html",
            "board.html",
            t("board.title"),
            cdn="" if site.pyodide else PYODIDE_CDN,
            era=LATEST,
            zones=ZONES,
            has_cards=site.cards is not None,
            interactions=famous_interactions(site.graph),
        )


def _examples(site: Site) -> Iterator[File]:
    for language in LANGUAGES:
        boards = example_boards(site.graph.corpus.cache, language)
        boards |= {each.name: each.opened(language) for each in famous_interactions(site.graph)}
        shards: list[dict[str, object]] = [{} for _ in range(_EXAMPLE_SHARDS)]
        for name, board in boards.items():
            shards[shard_of(name, len(shards))][name] = board
        for number, shard in enumerate(shards):
            yield json_file(f"data/examples/{language}-{number}.json", shard)
