"""What `check`, `renumber` and `score-lineage` tell a person."""

import sys
from collections.abc import Iterator, Sequence

from arbitre.binding.note_checks import NotesToDo
from arbitre.lineage.scoring import Score
from arbitre.references.checking import Findings
from arbitre.renumbering.notes import Cited
from arbitre_site.cli.terminal import say

_PLACES = {"rule": "{}", "example": "An example of {}", "glossary": 'The glossary entry "{}"'}
# A rule with no successor often lives on in other words.
_FINDINGS = {"removed": "removed or rewritten"}


def check_lines(found: Findings) -> Iterator[str]:
    """A line of counts, then each fault."""
    outside = f", {found.outside} outside the excerpt" if found.outside else ""
    yield (
        f"{found.edition} {found.language}: {found.resolved} references resolved{outside}, "
        f"{len(found.dangling)} dangling"
    )
    for each in found.dangling:
        yield f"  {_PLACES[each.kind].format(each.source)} cites {each.number}: no such rule."
    for note in found.diagnostics:
        yield f"  {f'line {note.line}: ' if note.line else ''}{note.message} [{note.code}]"


def to_do_lines(notes: NotesToDo) -> Iterator[str]:
    """The notes that a release calls for."""
    tasks = {
        "Notes to write": notes.to_write,
        "Notes to read again": notes.to_read_again,
        "Common rulings to read again": notes.rulings_to_read_again,
    }
    for task, names in tasks.items():
        if names:
            yield f"{task} ({len(names)}): {'; '.join(names)}"


def print_notes(text: str, data: bytes) -> None:
    """The exact bytes into a file or a pipe, and harmless text on a terminal."""
    if sys.stdout.isatty():
        say("\n".join(text.splitlines()))
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def renumber_lines(cited: Sequence[Cited], start: str, end: str) -> Iterator[str]:
    """Each citation that needs a look, then the counts."""
    flagged = [each for each in cited if each.findings]
    for each in flagged:
        change = each.old if each.new == each.old else f"{each.old} -> {each.new}"
        choices = f"; see {', '.join(each.reaches)}" if each.reaches else ""
        left = "" if each.carried else f" (left as it was{choices})"
        findings = ", ".join(_FINDINGS.get(finding, finding) for finding in each.findings)
        yield f"line {each.line}: {' '.join(change.split())}: {findings}{left}"
    renumbered = sum(each.new != each.old for each in cited)
    yield (
        f"From {start} to {end}: {len(cited)} cited, {renumbered} renumbered, "
        f"{len(flagged)} to look at."
    )


def score_lines(score: Score) -> Iterator[str]:
    """The score, then each row that fails."""
    yield (
        f"{score.name}: {score.passed} of {score.rows} ({score.passed / score.rows:.1%}), "
        f"{score.mean_reached:.2f} rules reached on average"
    )
    for case in score.failures:
        expected = [*case.must_reach, *(f"not {number}" for number in case.must_not_reach)]
        yield (
            f"  {case.old_number} ({case.old_edition}) -> {', '.join(case.reaches) or 'nothing'} "
            f"({case.new_edition}); labelled {', '.join(expected)}"
        )
