"""The primer's notes and definitions, with a library's corrections in their place."""

from dataclasses import replace
from functools import lru_cache

from arbitre_corpus.corrections import FILE_NAME, Corrections
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.glossary import head_key
from arbitre_corpus.primer.content import LANGUAGES, WHOLE_ERA, Definition, Note, definitions, notes
from arbitre_corpus.primer.typeset import typeset


@lru_cache(maxsize=4)
def corrected_notes(corrections: Corrections) -> tuple[Note, ...]:
    """A correction of a rule that has no note is a new note, blank in the other language."""
    found = {note.id: note for note in notes()}
    ids = {rule: note.id for note in notes() for rule in note.rules.items()}
    blank = dict.fromkeys(LANGUAGES, "")
    for own in corrections.notes:
        id_ = ids.get((own.edition, own.rule), f"{own.edition}:{own.rule}")
        note = found.get(id_) or Note(
            id_, {own.edition: own.rule}, blank, dict.fromkeys(LANGUAGES, ()), blank, ()
        )
        examples = tuple(typeset(example, own.language) for example in own.examples)
        found[id_] = replace(
            note,
            text={**note.text, own.language: typeset(own.text, own.language)},
            examples={**note.examples, own.language: examples},
            corrected_by={**note.corrected_by, own.language: own.by},
        )
    return tuple(found.values())


@lru_cache(maxsize=4)
def corrected_definitions(corrections: Corrections) -> tuple[Definition, ...]:
    """Only the entries of the latest era can be corrected."""
    found = list(definitions())
    places = {head_key(d.term["en"]): i for i, d in enumerate(found) if WHOLE_ERA in d.rules}
    for own in corrections.definitions:
        if (place := places.get(head_key(own.term))) is None:
            raise ArbitreError(f"{FILE_NAME}: no glossary entry has the English head {own.term}.")
        found[place] = replace(
            found[place],
            text={**found[place].text, own.language: typeset(own.text, own.language)},
            corrected_by={**found[place].corrected_by, own.language: own.by},
        )
    return tuple(found)
