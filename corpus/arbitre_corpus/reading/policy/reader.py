"""A tournament document's passages made into its sections."""

from collections import Counter
from collections.abc import Iterator

from arbitre_corpus.books import BOOKS, Book
from arbitre_corpus.document import Diagnostic, Document, Extent, Rule
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import Flags
from arbitre_corpus.numbers import APPENDIX, INTRODUCTION
from arbitre_corpus.reading.containers import Extracted
from arbitre_corpus.reading.cues import language_votes
from arbitre_corpus.reading.dates import dates_in
from arbitre_corpus.reading.policy.cover import cover_of, date_of, is_dating, may_be_policy
from arbitre_corpus.reading.policy.cues import is_cue, opens_with
from arbitre_corpus.reading.policy.headings import (
    Heading,
    contents_of,
    numbered_headings,
    unnumbered_headings,
)
from arbitre_corpus.reading.policy.kinds import paragraphs_in
from arbitre_corpus.reading.policy.passages import Passage
from arbitre_corpus.reading.policy.quick_reference import completed
from arbitre_corpus.sections import Kind, paragraphs_of, section_rule

_COVER, _LONGEST_NOTICE, _QUOTED = 6, 8, 60
_JAR_CHAPTERS = 3


def read_policy(data: bytes, extracted: Extracted, flags: Flags) -> Document | None:
    """None for a source that is no tournament document."""
    if not (flags.document or may_be_policy(extracted.text)):
        return None
    return _document(_passages(data, extracted), flags)


def read_policy_pdf(data: bytes, flags: Flags) -> Document | None:
    """The same for a PDF that is known to be one, and so is spared a first reading as text."""
    return _document(_passages(data, Extracted("", "pdf")), flags)


def _document(passages: list[Passage], flags: Flags) -> Document | None:
    cover = cover_of(passages)
    if not (code := flags.document or (cover.book if cover else "")):
        return None
    book, start = BOOKS[code], cover.title if cover else 0
    votes = language_votes(" ".join(passage.text for passage in passages[:2000]))[0]
    language = flags.language or max(votes, key=votes.__getitem__, default="en")
    edition = date_of(passages[max(0, start - _COVER) : start + _COVER], language)
    notes = [_unread(each) for each in passages[:start] if any(map(str.isalpha, each.text))]
    top, rest = passages[start + bool(cover) : start + _COVER], passages[start + _COVER :]
    body = _without_notice([*(each for each in top if not is_dating(each)), *rest])
    contents, listed = contents_of(body)
    del body[contents.start : contents.stop]
    headings = list((numbered_headings if book.is_numbered else unnumbered_headings)(body))
    if not headings:
        raise ArbitreError(f"it has the title of the {book.label}, but none of its sections.")
    sections = tuple(completed(tuple(_sections(book, headings, body, notes)), notes))
    lacking = [n for n in listed if n not in (INTRODUCTION, *(h.number for h in headings))]
    if lacking:
        message = f"Its contents list sections that were not found: {', '.join(lacking)}."
        notes.append(Diagnostic("missing-sections", 0, message))
    if edition and (meant := _meant(edition, sections)):
        message = f"Read as edition {meant}, as in its record of changes; the cover says {edition}."
        edition = meant
        notes.append(Diagnostic("misprinted-date", 0, message))
    whole = _is_whole(book, [heading.number for heading in headings], listed)
    extent = Extent(whole, () if whole else tuple(section.key for section in sections))
    return Document(edition, language, extent, sections, diagnostics=tuple(notes), book=code)


def _passages(data: bytes, extracted: Extracted) -> list[Passage]:
    # Each format's library takes long to load, so only the one needed is.
    from arbitre_corpus.reading.containers.pdf_lines import printed_pages
    from arbitre_corpus.reading.containers.positioned import is_positioned, positioned_pages
    from arbitre_corpus.reading.policy.flowing import page_passages, text_passages
    from arbitre_corpus.reading.policy.printed import printed_passages

    if extracted.container == "pdf":
        return printed_passages(printed_pages(data, in_cells=True))
    if extracted.container == "docx":
        from arbitre_corpus.reading.containers import docx

        return text_passages(docx.text_of(data, in_rows=True))
    if extracted.container != "html":
        return text_passages(extracted.text)
    if is_positioned(extracted.source):
        return printed_passages(positioned_pages(extracted.source))
    return page_passages(extracted.source)


def _unread(passage: Passage) -> Diagnostic:
    message = f"Left out, as it stands above the title: {passage.text[:_QUOTED]}"
    return Diagnostic("unread-line", passage.line, message)


def _without_notice(passages: list[Passage]) -> list[Passage]:
    last = range(max(0, len(passages) - _LONGEST_NOTICE), len(passages))
    return passages[: next((i for i in last if opens_with(passages[i].text, "closing")), None)]


def _sections(
    book: Book, headings: list[Heading], body: list[Passage], notes: list[Diagnostic]
) -> Iterator[Rule]:
    if opening := [p for p in body[: headings[0].index] if not is_cue(p.text, "introduction")]:
        paragraphs = paragraphs_in(INTRODUCTION, (), opening, may_be_infraction=False)
        yield section_rule(f"{book.label} {INTRODUCTION}", paragraphs)
    seen = Counter[str]()
    for heading, end in zip(headings, [*(h.index for h in headings[1:]), None], strict=True):
        first, *under = body[heading.index : end]
        key = f"{book.label} {heading.number}"
        is_infraction = book.code == "ipg" and "." in heading.number
        paragraphs = paragraphs_in(
            heading.title, first.cells[1:], under, may_be_infraction=is_infraction
        )
        seen[key] += 1
        if seen[key] > 1:
            notes.append(Diagnostic("repeated-number", first.line, f"{key} is used again."))
        yield section_rule(key, paragraphs, seen[key])


def _meant(edition: str, sections: tuple[Rule, ...]) -> str:
    """The date of a cover that kept last year, as the MTR of February 2021 did."""
    following = f"{int(edition[:4]) + 1}{edition[4:]}"
    headings = (p.text for s in sections for p in paragraphs_of(s) if p.kind is Kind.SUBHEADING)
    days = (day for text in headings for day in dates_in(text, day_first=False))
    return following if any(day[:7] == following[:7] for day in days) else ""


def _is_whole(book: Book, numbers: list[str], listed: list[str]) -> bool:
    """Contents have their slips, so a text is whole when it runs from the first to the last."""
    if not book.is_numbered:
        return sum(number.isdigit() for number in numbers) >= _JAR_CHAPTERS
    ends = listed[-1] in numbers if listed else numbers[-1].startswith(APPENDIX)
    return ends and numbers[0] in ("1", "1.1")
