"""The bundled scenarios: their list, and a page for each."""

from collections import defaultdict
from collections.abc import Iterator

from arbitre.binding.locating import locate
from arbitre.engine import LATEST
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre.engine.scenario.reading import VARIANTS
from arbitre_corpus.numbers import section_of
from arbitre_site.language.narration import object_name, word_fact
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.outline import Section
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.bundled_examples import example_summaries
from arbitre_site.web.views.engine_links import links_version
from arbitre_site.web.views.engine_runs import Played, played_scenarios, showings
from arbitre_site.web.views.run_summaries import Summary
from arbitre_site.web.views.scenario import grouped_frames, step_views
from arbitre_site.web.views.scenario_wording import Wording


def parts(site: Site) -> Iterator[Part]:
    """With JavaScript off these pages keep their narration, without the drawn table."""
    yield Part("scenarios", lambda: _files(site), links_version(site.graph), is_long=True)


def _files(site: Site) -> Iterator[File]:
    every = played_scenarios(site.graph)
    tags = {played.name: _tags(played) for played in every}
    examples = _by_section(site)
    for t in map(Strings, LANGUAGES):
        listed = sorted(every, key=lambda played: VARIANTS.index(played.scenario.variant))
        by_variant = defaultdict(list)
        for position, played in enumerate(listed):
            by_variant[played.scenario.variant].append(played)
            yield _page(site, t, played, listed[position + 1 :][:1])
        groups = [(name, word_fact(name, t.language), some) for name, some in by_variant.items()]
        title = t("scenario.title")
        yield site.page(
            t, "scenarios/index.html", "scenarios.html", title,
            groups=groups, tags=tags, examples=examples,
        )  # fmt: skip


def _by_section(site: Site) -> list[tuple[Section | None, list[Summary]]]:
    """Each example of the board goes with the rule that it acts out, or else its rarest one."""
    graph, found = site.graph, defaultdict(list)
    shown = showings(graph, LATEST)
    for example in example_summaries(graph.corpus.cache):
        rarest = min(example.cited, key=lambda key: len(shown.get(key, ())), default="")
        number = example.acts_out[0].split()[1] if example.acts_out else rarest
        keys = [rule.key for rule in locate(graph, LATEST, number, graph.latest)] if number else []
        found[section_of(keys[0]) if keys else ""].append(example)
    sections = (section for chapter in site.outline for section in chapter.sections)
    placed = [(each, found.pop(each.number)) for each in sections if each.number in found]
    left = [example for examples in found.values() for example in examples]
    return [*placed, *[(None, left)] * bool(left)]


def _tags(played: Played) -> list[str]:
    frames = [frame for run in played.runs.values() for frame in run.frames]
    categories = {event.category for frame in frames for event in frame.events}
    applies = {
        "differ": any(len(groups) > 1 for groups in grouped_frames(played)),
        "illegal": "illegal" in categories,
        "undetermined": "undetermined" in categories,
        "example": bool(played.scenario.examples),
    }
    return [tag for tag, holds in applies.items() if holds]


def _page(site: Site, t: Strings, played: Played, following: list[Played]) -> File:
    scenario = played.scenario
    wording = Wording(t, scenario)
    rules = [(edition, rule) for edition, run in played.runs.items() for rule in run.references]
    return site.page(
        t,
        played.page,
        "scenario.html",
        scenario.title[t.language],
        played=played,
        variant=word_fact(scenario.variant, t.language),
        steps=step_views(site.graph, played, wording),
        cards=[(object_name(c.name, t.language), wording.card(c)) for c in scenario.objects],
        borrows=any(rule.edition != edition for edition, rule in rules),
        unverified=any(rule.status == "unverified" for _, rule in rules),
        source=bundled_sources()[played.name],
        following=following,
    )
