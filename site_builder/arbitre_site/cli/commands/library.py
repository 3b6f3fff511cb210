"""The commands that read sources: `add`, `remove` and `parse`."""

from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.interruption import interruptible
from arbitre_site.cli.options import DocumentOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, say_json, with_progress

if TYPE_CHECKING:
    from arbitre_corpus.document import Document

commands = typer.Typer()

Language = Annotated[
    str | None, typer.Option("--language", "--lang", help="The text's language, such as fr.")
]
Edition = Annotated[
    str | None,
    typer.Option("--edition", help="The English edition that it follows: a date or a set code."),
]
Format = Annotated[
    str | None,
    typer.Option("--format", help="text, html, docx, rtf, pdf, page, digest, draft, prose or po."),
]
Encoding = Annotated[str | None, typer.Option("--encoding", help="Such as cp437 or mac-roman.")]


@commands.command()
@interruptible()
def add(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Files, folders or URLs.")],
    language: Language = None,
    edition: Edition = None,
    format: Format = None,
    encoding: Encoding = None,
    credit: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Who translated it, for pages to show.")
    ] = None,
    document: DocumentOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add rules, policy, translations, excerpts or cards to the library."""
    from arbitre_corpus.cards.adding import add_cards
    from arbitre_corpus.cards.recognising import is_for_cards
    from arbitre_corpus.cards.store import CardStore
    from arbitre_corpus.flags import checked_flags
    from arbitre_corpus.library import Library
    from arbitre_corpus.library.adding import add_target
    from arbitre_corpus.library.targets import targets_in
    from arbitre_site.cli.intake import Intake

    flags = checked_flags(language, edition, format, encoding, credit, document)
    intake = Intake(Library(library))
    targets: list[str] = []
    for path in paths:
        with intake.attempt():
            targets += targets_in(path, intake.library.folder)
    for target in with_progress(targets, "Reading"):
        with intake.attempt():
            if not format and is_for_cards(target):
                intake.cards.append(add_cards(CardStore(intake.library.folder), target))
            else:
                intake.additions.append(add_target(intake.library, target, flags))
        if intake.halted:
            break
    intake.conclude(as_json)


@commands.command()
@interruptible()
def remove(
    targets: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...", help="Paths or URLs as added, file names, editions or cards."
        ),
    ],
    language: Annotated[
        str | None, typer.Option("--language", "--lang", help="Only files in this language.")
    ] = None,
    document: DocumentOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take files out of the library. Your own copies are left alone."""
    from arbitre_corpus.cards.removing import card_files_named
    from arbitre_corpus.cards.store import CardStore
    from arbitre_corpus.cards.writing import discard
    from arbitre_corpus.flags import checked_flags
    from arbitre_corpus.library import Library
    from arbitre_corpus.library.naming import sources_named

    shelf = Library(library)
    held, code = shelf.sources(), checked_flags(language).language
    store, unwanted, cards = CardStore(shelf.folder), [], []
    for target in targets:
        named = [] if code or document else card_files_named(store, target)
        cards += named
        with suppress(ArbitreError) if named else nullcontext():
            unwanted += sources_named(held, target, code, document or "")
    if unwanted:
        shelf.discard(tuple(unwanted))
    if cards:
        discard(store, {source.kind for source in cards})
    names = [source.name for source in dict.fromkeys(unwanted)]
    names += [source.name for source in dict.fromkeys(cards)]
    if as_json:
        say_json({"removed": names})
        return
    for name in names:
        say(f"Removed {name}")


@commands.command()
def parse(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    language: Language = None,
    edition: Edition = None,
    format: Format = None,
    encoding: Encoding = None,
    document: DocumentOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how a file is read, without adding it."""
    from arbitre_corpus.reading import read_file
    from arbitre_site.cli.intake import diagnostic_line

    documents = read_file(
        file,
        language=language,
        edition=edition,
        format=format,
        encoding=encoding,
        document=document,
    )
    if as_json:
        first, *others = map(_as_json, documents)
        say_json({**first, "other_languages": others})
        return
    for each in documents:
        say(_summary(each))
        for found in each.diagnostics:
            say(diagnostic_line(found))


def _summary(document: "Document") -> str:
    from arbitre_corpus.sections import penalty_of

    what = (
        f"{document.edition or 'not stated'}, language {document.language}, "
        f"{'whole' if document.extent.whole else 'in part'}: {len(document.rules)}"
    )
    if document.book:
        infractions = sum(bool(penalty_of(section)) for section in document.rules)
        return f"{document.book.upper()}, edition {what} sections, {infractions} infractions"
    examples = sum(len(rule.examples) for rule in document.rules)
    return f"Edition {what} rules, {examples} examples, {len(document.glossary)} glossary entries"


def _as_json(document: "Document") -> dict[str, object]:
    from dataclasses import asdict

    from arbitre.edition import Edition

    edition = Edition(document)
    if document.book:
        from arbitre_site.cli.section_sheet import policy_json

        return policy_json(edition)
    return {
        "language": document.language,
        "effective": document.edition or None,
        "rules": [
            {
                "number": rule.number,
                "text": rule.text,
                "examples": rule.examples,
                "references": edition.cites(rule.key),
                "last_changed": rule.last_changed or None,
            }
            for rule in document.rules
        ],
        "glossary": [{"term": e.term, "definition": e.definition} for e in document.glossary],
        "amendments": [asdict(amendment) for amendment in document.amendments],
        "diagnostics": [asdict(found) for found in document.diagnostics],
    }
