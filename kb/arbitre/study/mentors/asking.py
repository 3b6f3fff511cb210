"""The mentors' questions as study cards of the latest edition."""

from collections.abc import Iterator

from arbitre.graph import RuleGraph
from arbitre.study.cards import Card, Citation, Kind, Reason
from arbitre.study.material import Material
from arbitre.study.mentors.following import citations_of
from arbitre.study.mentors.reading import Question, file_in, read_questions
from arbitre.study.syllabus import syllabus


def questions_of(graph: RuleGraph) -> list[tuple[Question, tuple[Citation, ...]]]:
    """Those of a graph's library, each with what has become of its rules."""
    questions = read_questions(file_in(graph.corpus.folder))
    return [(question, citations_of(graph, question)) for question in questions]


def mentor_cards(material: Material) -> Iterator[Card]:
    """A question whose rules have changed is still asked, with a warning: its mentor decides."""
    for question, citations in questions_of(material.graph):
        rules = tuple(dict.fromkeys(key for citation in citations for key in citation.keys))
        names = (*map(material.name_of, rules), *question.cited)
        yield Card(
            Kind.MENTOR,
            question.id,
            rules[0] if rules else "",
            question.ask,
            rules,
            question.options,
            story=question.situation,
            explanation=(Reason(question.explanation, rules),),
            topic=question.topic or next(filter(None, map(syllabus().topic_of, names)), "zones"),
            family=f"mentor-{question.id}",
            level=question.level,
            author=question.author,
            citations=citations,
        )
