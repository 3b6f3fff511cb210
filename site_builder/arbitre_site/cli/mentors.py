"""What the command line says of the mentors' questions."""

from arbitre.graph import RuleGraph
from arbitre.study.cards import Citation, Fate
from arbitre.study.mentors.asking import questions_of
from arbitre.study.mentors.reading import FILE_NAME, edition_field
from arbitre_corpus.books import document_option
from arbitre_corpus.numbers import book_of
from arbitre_site.cli.terminal import warn


def warn_of_doubts(graph: RuleGraph) -> None:
    """A mistake in the file stops the command here, before any long work."""
    if count := sum(_is_flagged(cited) for _, cited in questions_of(graph)):
        warn(
            f"{count} of the questions in {FILE_NAME} may be out of date, "
            "as their cards will say: see `arbitre questions`."
        )


def questions_report(graph: RuleGraph) -> tuple[list[dict[str, object]], list[str]]:
    """Every question as data, then in words those that a mentor should read again."""
    found = questions_of(graph)
    rows: list[dict[str, object]] = [
        {
            "id": question.id,
            "author": question.author,
            "line": question.table.line_of(),
            "flagged": _is_flagged(cited),
            "rules": [
                {"number": c.key, "edition": c.edition, "status": c.fate, "reaches": c.keys}
                for c in cited
            ],
        }
        for question, cited in found
    ]
    if not found:
        return rows, [f"There are no questions: write them in {graph.corpus.folder}/{FILE_NAME}."]
    flagged = [(question, cited) for question, cited in found if _is_flagged(cited)]
    lines = [
        f"{FILE_NAME}: {len(found)} question{'s' * (len(found) > 1)}, {len(flagged)} to check."
    ]
    for question, cited in flagged:
        lines += ["", f"Line {question.table.line_of()}: {question.id}, by {question.author}"]
        lines += [f"  {_in_words(each)}" for each in cited if each.fate is not Fate.CURRENT]
    if flagged:
        lines += ["", "Once an answer is checked, give its question today's numbers and edition."]
    return rows, lines


def _is_flagged(cited: tuple[Citation, ...]) -> bool:
    return any(each.fate is not Fate.CURRENT for each in cited)


def _in_words(cited: Citation) -> str:
    name = f"{cited.key} of {cited.edition}"
    if cited.fate is Fate.CHANGED:
        moved = "" if cited.keys == (cited.key,) else f", and is now {', '.join(cited.keys)}"
        return f"{name} has changed{moved}."
    if cited.fate is Fate.GONE:
        return f"{name} has been removed."
    fetch = f"arbitre fetch {cited.edition}{document_option(book_of(cited.key))}"
    return (
        f"{name} cannot be checked, as the library lacks its text: "
        f"run `{fetch}`, or correct `{edition_field(cited.key)}`."
    )
