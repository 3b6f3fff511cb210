"""The board's bundled examples, which take half a minute to play and so are kept."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from arbitre.engine.scenario.bundled import bundled_sources
from arbitre_corpus.cache import Cache
from arbitre_corpus.code_files import code_digest
from arbitre_site.language.strings import LANGUAGES
from arbitre_site.web.views.examples import Example, bundled_example
from arbitre_site.web.views.run_summaries import Summary, summary_of

_SLICES = 8


def example_jobs(store: Cache) -> list[Callable[[], None]]:
    """The playing, in slices that several processes can share."""

    def play(number: int) -> None:
        for part in ("summaries", *LANGUAGES):
            _slice(store, part, number)

    return [partial(play, number) for number in range(_SLICES)]


@lru_cache(maxsize=1)
def example_summaries(store: Cache) -> list[Summary]:
    """In the order of their names."""
    return [Summary(*fields) for fields in _whole(store, "summaries").values()]


def example_boards(store: Cache, language: str) -> dict[str, Any]:
    """By name, each as `Example.opened` gives it."""
    return _whole(store, language)


def _whole(store: Cache, part: str) -> dict[str, Any]:
    found = {k: v for number in range(_SLICES) for k, v in _slice(store, part, number).items()}
    return {name: found[name] for name in bundled_sources(2)}


def _slice(store: Cache, part: str, number: int) -> Any:
    def told(each: Example) -> object:
        if part in LANGUAGES:
            return each.opened(part)
        return summary_of(each.name, each.title, each.acts_out, each.played.run)

    return store.remember(
        f"engine/examples/{part}-{number}",
        code_digest(__name__),
        lambda: {each.name: told(each) for each in _played(number)},
    )


@cache
def _played(number: int) -> list[Example]:
    return list(map(bundled_example, list(bundled_sources(2))[number::_SLICES]))
