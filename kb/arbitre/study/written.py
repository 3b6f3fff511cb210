"""Questions on the topics of the syllabus that the engine sets none on."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from arbitre.binding.locating import locate
from arbitre.study.cards import Card, Kind, Reason, Text
from arbitre.study.material import Material
from arbitre.study.mentors.reading import Question, read_questions
from arbitre_corpus.primer.typeset import typeset


def written_cards(material: Material) -> Iterator[Card]:
    """A question is withdrawn when a rule that it cites reads otherwise."""
    graph, latest = material.graph, material.edition.id
    for question in written_questions():
        places = (locate(graph, edition, key, latest) for key, edition in question.cited.items())
        rules = tuple(next((each.key for each in found if each.same), "") for found in places)
        if all(rules):
            yield Card(
                Kind.QUESTION,
                question.id,
                rules[0],
                _typeset(question.ask),
                rules,
                tuple(map(_typeset, question.options)),
                story=question.situation and _typeset(question.situation),
                explanation=(Reason(_typeset(question.explanation), rules),),
                topic=question.topic,
                family=question.id,
                level=question.level,
            )


@cache
def written_questions() -> list[Question]:
    """They are model-written, in the format of the mentors' file."""
    paths = sorted((Path(__file__).parent / "data/written").glob("*.toml"))
    return [question for path in paths for question in read_questions(path.read_bytes())]


def _typeset(text: Text) -> Text:
    return Text(typeset(text.english, "en"), typeset(text.french, "fr"))
