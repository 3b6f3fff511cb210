"""How far back format 2 reaches: to any edition in which the rules that a run relies on hold."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from arbitre.engine.citing.eras import LATEST, PROSE_ERA, Era, references_in
from arbitre.engine.citing.events import Event, Reference
from arbitre.engine.model.game import Game
from arbitre.engine.model.scenario import Scenario


def is_strict(scenario: Scenario, era: Era) -> bool:
    """Format 1 was released borrowing what an edition lacks, and saying so."""
    return scenario.version > 1 and (era.edition < LATEST or era.edition == PROSE_ERA)


@lru_cache(maxsize=8)
def with_missing_rules(era: Era) -> Era:
    """A function that lineage carried back also cites, as borrowed, its rules that got lost."""
    references = {}
    for function, found in era.references.items():
        carried = {rule.cited_number for rule in found if rule.cited_edition == LATEST}
        latest = references_in(function, LATEST, "borrowed") if carried else ()
        references[function] = (*found, *(r for r in latest if r.cited_number not in carried))
    return replace(era, references=references)


def first_doubt(game: Game, consulted: Iterable[Reference], stop: Event | None) -> Event | None:
    """The open question, if a step relied on a rule that the edition lacks or words otherwise."""
    if not is_strict(game.scenario, game.era):
        return None
    events = [*game.trace.events, *filter(None, [stop])]
    for rule in chain(*(event.references for event in events), consulted):
        if rule.status != "executable":
            number, edition = rule.cited_number, rule.cited_edition
            doubt = game.undetermined("other-wording", rule=number, edition=edition)
            return replace(doubt.event, references=(rule,))
    return None


def is_unsupported(stop: Event | None) -> bool:
    """Whether a run ended on such a rule."""
    return stop is not None and stop.kind == "other-wording"
