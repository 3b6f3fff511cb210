"""The exam questions as study cards of one edition."""

from collections.abc import Iterator
from functools import cache

from arbitre.binding.locating import locate
from arbitre.cards.held import cards_of, cards_version
from arbitre.engine import LATEST
from arbitre.graph import RuleGraph
from arbitre.study.cards import Card, Kind, Reason, Shown, Text
from arbitre.study.exam.families import families
from arbitre.study.exam.setting import Question, questions
from arbitre.study.material import Material
from arbitre.text.edition_names import is_dated
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest


def exam_cards(material: Material) -> Iterator[Card]:
    """A question is withdrawn when a rule that its explanation cites reads otherwise.

    None is set under an edition older than the engine's, whose cards and rules have moved on.
    """
    graph, edition = material.graph, material.edition.id

    @cache
    def key_of(number: str) -> str:
        return next((rule.key for rule in locate(graph, LATEST, number, edition) if rule.same), "")

    # An excerpt, or another game's rulebook, is spared the playing.
    cited = (step["rules"] for family in families() for step in family.parts["because"])
    if not is_dated(edition) or edition < LATEST or not any(all(map(key_of, c)) for c in cited):
        return
    for each in _questions(graph):
        because = [
            Reason(Text(*text), tuple(map(key_of, rules))) for text, rules in each["because"]
        ]
        rules = tuple(dict.fromkeys(key for reason in because for key in reason.rules))
        if all(rules):
            yield _card(each, rules, tuple(because))


def _questions(graph: RuleGraph) -> list[Question]:
    store = cards_of(graph)
    version = digest_of(code_digest(questions.__module__), cards_version(graph))
    return list(graph.corpus.cache.remember("study/exam", version, lambda: list(questions(store))))


def _card(question: Question, rules: tuple[str, ...], because: tuple[Reason, ...]) -> Card:
    shown = (
        Shown(**each | {part: Text(*each[part]) for part in ("name", "type", "text")})
        for each in question["shown"]
    )
    return Card(
        Kind.EXAM,
        question["name"],
        rules[0],
        Text(*question["prompt"]),
        rules,
        tuple(Text(*option) for option in question["options"]),
        story=Text(*question["story"]),
        explanation=because,
        mistakes=tuple(Text(*mistake) for mistake in question["mistakes"]),
        topic=question["topic"],
        family=question["family"],
        shown=tuple(shown),
        board=question["board"],
    )
