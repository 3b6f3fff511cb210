"""The common rulings: their list by topic, and a page for each with its rules."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from arbitre.binding.rulings import rulings_in
from arbitre_corpus.primer.content import WHOLE_ERA
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web import urls
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views import link_preview
from arbitre_site.web.views.carried_text import carried
from arbitre_site.web.views.rich_text import segments
from arbitre_site.web.views.rules import french_notices, rule_views


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("rulings", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    graph = site.graph
    placed = rulings_in(graph, graph.latest)
    views = rule_views(site, {key for found in placed for key in found.keys})
    for t in map(Strings, LANGUAGES):
        topics = groupby(placed, attrgetter("ruling.topic"))
        yield site.page(
            t, "rulings/index.html", "rulings.html", t("rulings.title"),
            topics=[(topic[t.language], list(rulings)) for topic, rulings in topics],
        )  # fmt: skip
        for found in placed:
            question, rules = found.ruling.question[t.language], [views[k] for k in found.keys]
            answer = carried(graph, found.ruling.answer[t.language], WHOLE_ERA)
            yield site.page(
                t,
                urls.ruling(found.ruling.id),
                "ruling.html",
                question,
                found=found,
                era=WHOLE_ERA,
                question=segments(question, site.latest.targets),
                answer=answer,
                description=""
                if found.changed
                else link_preview.of_words(t, site.frame(), [answer]),
                rules=rules,
                notices=french_notices(rules),
            )
