"""What the notes need after a release: those to write, and those to read again."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.binding.locating import locate
from arbitre.binding.notes import definitions_in, plain_words_in
from arbitre.binding.rulings import rulings_in
from arbitre.graph import RuleGraph
from arbitre.translations import Status
from arbitre_corpus.corrections import FILE_NAME


@dataclass(frozen=True, slots=True)
class NotesToDo:
    """Rule keys, then glossary heads."""

    to_write: tuple[str, ...] = ()
    to_read_again: tuple[str, ...] = ()
    """Their rule has been reworded since."""
    rulings_to_read_again: tuple[str, ...] = ()
    """The ids of the common rulings that rest on such a rule."""


def notes_to_do(graph: RuleGraph, edition: str) -> NotesToDo:
    """Nothing for an edition that a later one has replaced, or for the primer."""
    if graph.is_primer or edition != graph.latest:
        return NotesToDo()
    text = graph.edition(edition)
    statuses = {key: words.status for key, words in plain_words_in(graph, edition).items()}
    statuses |= {head: found.status for head, found in definitions_in(graph, edition).items()}
    wanted = [key for key in text.rules if not text.is_title(key)]
    wanted += [entry.term for entry in text.document.glossary]
    return NotesToDo(
        tuple(name for name in wanted if name not in statuses),
        tuple(name for name in wanted if statuses.get(name) is Status.OUTDATED),
        tuple(found.ruling.id for found in rulings_in(graph, edition) if found.changed),
    )


def idle_corrections(graph: RuleGraph) -> Iterator[str]:
    """A sentence on each corrected note that leads to no rule of the latest edition."""
    for own in graph.corrections.notes:
        if not locate(graph, own.edition, own.rule, graph.latest):
            yield (
                f"{FILE_NAME}: the note on {own.rule} of {own.edition} is idle. The library lacks "
                f"that edition or that rule, or the rule has no successor in {graph.latest}."
            )
