"""What `arbitre show` says of a rule's note."""

from collections.abc import Iterator
from typing import Any

from arbitre.binding.carrying import renumbered
from arbitre.binding.notes import PlainWords, plain_words_in
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.primer.corrected import corrected_notes

_WORDS = {
    "en": ("in plain words, unofficial", "model-written", "by {}", "Example:"),
    "fr": ("en clair, non officiel", "rédigé par un modèle", "par {}", "Exemple :"),
}
_OUTDATED = {
    "en": "Written for rule {number} of {edition}, since reworded. Rule from the English.",
    "fr": "Rédigé pour la règle {number} du {edition}, modifiée depuis. Jugez d’après l’anglais.",
}


def note_sheets(graph: RuleGraph, edition: str) -> dict[str, dict[str, Any]]:
    """The `note` of each rule that has one. They are kept, since finding them takes seconds."""

    def find() -> dict[str, object]:
        found = plain_words_in(graph, edition)
        if graph.is_primer:
            own = (note for note in corrected_notes(graph.corrections) if edition in note.rules)
            found = {note.rules[edition]: PlainWords(note, edition) for note in own}
        return {key: _sheet(graph, edition, words) for key, words in found.items()}

    version = digest_of(code_digest(__name__), graph.version)
    return dict(graph.corpus.cache.remember(f"notes/{edition}", version, find))


def _sheet(graph: RuleGraph, edition: str, words: PlainWords) -> dict[str, object]:
    def carried(text: str) -> str:
        return renumbered(graph, text, words.era, edition)

    return {
        **{code: carried(text) for code, text in words.note.text.items()},
        "status": words.status,
        "edition": words.era,
        "number": words.key,
        "examples": {code: list(map(carried, each)) for code, each in words.note.examples.items()},
        "corrected_by": words.note.corrected_by,
    }


def note_lines(sheet: dict[str, Any], language: str) -> Iterator[str]:
    """The notes of a rule and of those under it, behind one line that says whose they are."""
    title, model_written, by, example = _WORDS[language]
    rules = [("", sheet), *((f"  {child['number']}  ", child) for child in sheet["children"])]
    notes = [
        (lead, rule["note"]) for lead, rule in rules if rule["note"] and rule["note"][language]
    ]
    names = dict.fromkeys(note["corrected_by"].get(language) for _, note in notes)
    if notes:
        authors = ", ".join(by.format(name) if name else model_written for name in names)
        yield f"[{language}] {title} ({authors})"
    for lead, note in notes:
        if note["status"] == "outdated":
            yield lead + "! " + _OUTDATED[language].format_map(note)
        yield lead + note[language]
        if not lead:
            yield from (f"  {example} {text}" for text in note["examples"][language])
