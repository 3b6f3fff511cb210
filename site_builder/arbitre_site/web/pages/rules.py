"""A page for each rule of the latest edition: its text, references, history and code."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from arbitre.binding.rulings import rulings_in
from arbitre.policy.crossing import cited_by_policy
from arbitre_corpus.numbers import parent_of, section_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.language.titles import term_title, title_of
from arbitre_site.web import urls
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views import link_preview
from arbitre_site.web.views.code import code_view
from arbitre_site.web.views.diagram import Diagram, Node, diagram
from arbitre_site.web.views.engine_runs import worked_examples
from arbitre_site.web.views.neighbours import neighbours
from arbitre_site.web.views.rules import french_notices, rule_views
from arbitre_site.web.views.timeline import timeline_of

_MOST_DRAWN = 6
_MOST_CARDS = 8


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("rules", lambda: _files(site), is_long=True)


def _files(site: Site) -> Iterator[File]:
    graph, edition, frame = site.graph, site.latest, site.frame()
    views = rule_views(site)
    keys = list(views)
    governed = site.card_survey.best_known(_MOST_CARDS) if site.card_survey else {}
    rulings = defaultdict(list)
    for found in rulings_in(graph, edition.id):
        for key in found.keys:
            rulings[key].append(found)
    for position, (key, view) in enumerate(views.items()):
        cites = [number for number in edition.cites(key) if number in edition]
        backlinks, parent = edition.cited_by(key), parent_of(key)
        # A keyword's own text is only its name, so its page gives its subrules whole.
        children = edition.children(key)
        whole, listed = (children, ()) if view.heading else ((), children)
        keyword = parent if parent in views and edition.is_title(parent) else ""
        section_title = title_of(graph, edition, section_of(key))
        context = {
            "rule": view,
            "under": [views[child] for child in whole],
            "notices": french_notices([view, *(views[child] for child in whole)]),
            "rulings": list({f.ruling.id: f for k in (key, *whole) for f in rulings[k]}.values()),
            "section": section_of(key),
            "section_title": section_title,
            "keyword": title_of(graph, edition, keyword) if keyword else None,
            "parent": parent if parent in views else "",
            "subrules": neighbours(site, listed),
            "cites": neighbours(site, cites),
            "cited_by": neighbours(site, backlinks.rules),
            "cited_by_policy": neighbours(site, cited_by_policy(graph).get(key, ())),
            "cited_by_glossary": [term_title(graph, term) for term in backlinks.glossary],
            "picture": _picture(key, backlinks.rules, cites),
            "vocabulary": [term_title(graph, mention.term) for mention in site.mentions[key]],
            "cards": governed.get(key) or governed.get(keyword, []),
            "timeline": timeline_of(graph, key),
            "code": code_view(site, key),
            "worked": sorted(worked_examples(graph).get(key, {}).items()),
            "before": keys[position - 1] if position else "",
            "after": keys[position + 1] if position + 1 < len(keys) else "",
        }
        for t in map(Strings, LANGUAGES):
            title = view.title or t("rule.title", number=view.number)
            name = view.heading or (views[keyword].heading if keyword else None) or section_title
            yield site.page(
                t, urls.rule_page(key), "rule.html", title, **context,
                shared_title=" · ".join(filter(None, [title, name.text(t.language)])),
                description=link_preview.of_rule(t, frame, views[whole[0]] if whole else view),
            )  # fmt: skip


def _picture(key: str, cited_by: Sequence[str], cites: Sequence[str]) -> Diagram | None:
    def column(keys: Sequence[str]) -> list[Node]:
        nodes = [Node(other, urls.short(other)) for other in keys]
        if len(nodes) > _MOST_DRAWN:
            nodes[_MOST_DRAWN - 1 :] = [Node(f"+{len(nodes) - _MOST_DRAWN + 1}")]
        return nodes

    return diagram([column(cited_by), [Node(key)], column(cites)]) if cited_by or cites else None
