"""Numbered rules as a document: a whole rulebook, a fan site's page or a paste."""

from dataclasses import replace

from arbitre_corpus.document import Diagnostic, Document, Extent, GlossaryEntry, Heading, Rule
from arbitre_corpus.numbers import order
from arbitre_corpus.reading.bilingual import main_language, split_languages
from arbitre_corpus.reading.body import Body, is_furniture, read_body, unplaced
from arbitre_corpus.reading.cues import language_of
from arbitre_corpus.reading.dates import stated_edition
from arbitre_corpus.reading.definitions import reaches_the_end, read_glossary
from arbitre_corpus.reading.extents import is_abridged, is_whole, partial_extent
from arbitre_corpus.reading.finishing import finish
from arbitre_corpus.reading.lines import Line, ends_sentence, is_prose
from arbitre_corpus.reading.openings import heading, rule_opening
from arbitre_corpus.reading.outline import Outline, introduction, outline

_ABRIDGED = Diagnostic("abridged", 0, "Rules are missing from this text: it is read as an excerpt.")


def read_rulebook(paragraphs: list[Line], language: str, *, page: bool) -> tuple[Document, ...]:
    """One document for each language shown. A `page` is taken to show its sections to their end."""
    parts = outline(paragraphs)
    glossary, glossary_notes = read_glossary(parts.glossary)
    if not parts.rules and len(glossary) < 2:
        return ()
    closed = (
        bool(glossary)
        or any(is_prose(line.text) for line in parts.closing[1:])
        or (bool(parts.closing) and not page)
    )
    body = read_body(parts.rules, closed=closed)
    shown = split_languages(body.passages)
    if not shown:
        texts = [passage.paragraphs[0] for passage in body.passages if passage.paragraphs]
        texts = texts or [entry.definition for entry in glossary]
        shown = {language or main_language(texts): body.passages}
    front_headings = [found for line in parts.front if (found := heading(line.text))]
    listed = {number for number, _ in front_headings if len(number) == 3}
    headed = [number for number, _ in body.headings]
    glossary_ends = bool(glossary) and (bool(parts.closing) or reaches_the_end(glossary))
    documents = []
    for place, (code, passages) in enumerate(shown.items()):
        rules, notes = finish(passages)
        if not closed or not is_whole(rules, listed, headed, page=page):
            extent = partial_extent(
                rules, set(headed), complete=page or closed, glossary=glossary_ends
            )
        elif is_abridged(rules, headed, glossary):
            extent = Extent(False, tuple(rule.key for rule in rules))
            notes.append(_ABRIDGED)
        else:
            extent = Extent(True, (), glossary_ends)
        notes += [*body.diagnostics, *glossary_notes, *_leftovers(parts, body)]
        if _ABRIDGED not in notes:
            notes += _cut_short(parts, rules, glossary, extent, listed, page=page)
        document = Document(
            stated_edition(parts.front, code)
            or stated_edition(body.trailing + parts.closing, code),
            code,
            extent,
            rules,
            _headings(front_headings, body, rules, place if len(shown) > 1 else None),
            glossary,
            introduction(parts.front),
            diagnostics=tuple(sorted(notes, key=lambda note: note.line)),
        )
        documents.append(_own_language_only(document) if len(shown) > 1 else document)
    chosen = [document for document in documents if document.language == language]
    return tuple(each for each in chosen or documents if each.rules or each.glossary)


def has_site_menu(paragraphs: list[Line]) -> bool:
    """Whether a list of chapters stands above rules of one section, as on a fan site."""
    chapters, sections = set(), set()
    for line in paragraphs:
        if opening := rule_opening(line.text):
            sections.add(opening[0][:3])
            if len(sections) > 1:
                return False
        elif not sections and (found := heading(line.text)) and len(found[0]) == 1:
            chapters.add(found[0])
    return len(chapters) >= 4


def _headings(
    front: list[tuple[str, str]], body: Body, rules: tuple[Rule, ...], place: int | None
) -> tuple[Heading, ...]:
    """The headings of what is held. On a bilingual page, `place` picks one of a pair."""
    sections = {rule.number[:3] for rule in rules}
    held = sections | {section[0] for section in sections}
    first, last = (order(rules[0].number), order(rules[-1].number)) if rules else (order(""),) * 2
    titles: dict[str, list[str]] = {}
    for number, title in front + body.headings:
        if number in held:
            titles.setdefault(number, []).append(title)
    for number, title in body.headings:
        if number not in held and first < order(number) < last:
            titles[number] = [title]
    chosen = {n: each[-1] if place is None else each[-2:][-place] for n, each in titles.items()}
    return tuple(
        # A site may put the chapter's title before the section's.
        Heading(number, chosen[number].removeprefix(f"{chosen.get(number[0])} : "))
        for number in sorted(chosen, key=order)
    )


def _own_language_only(document: Document) -> Document:
    """A bilingual page's introduction and glossary, without the other language's paragraphs."""

    def own(text: str) -> bool:
        return language_of(text) in (document.language, "")

    return replace(
        document,
        introduction="\n".join(filter(own, document.introduction.split("\n"))),
        glossary=tuple(entry for entry in document.glossary if own(entry.definition)),
    )


def _leftovers(parts: Outline, body: Body) -> list[Diagnostic]:
    """Sentences after the last rule, and rules after the credits. The rest is furniture."""
    sentences = [x for x in body.trailing if is_prose(x.text) and not is_furniture(x.text)]
    late_rules = [x for x in parts.closing if rule_opening(x.text) and is_prose(x.text)]
    return [unplaced(lines) for lines in (sentences, late_rules) if lines]


def _cut_short(
    parts: Outline,
    rules: tuple[Rule, ...],
    glossary: tuple[GlossaryEntry, ...],
    extent: Extent,
    listed: set[str],
    *,
    page: bool,
) -> list[Diagnostic]:
    if glossary and not extent.glossary:
        message = f"The text ends inside the glossary, at “{glossary[-1].term}”."
        return [Diagnostic("cut-off", parts.glossary[-1].number, message)]
    if rules and not glossary and not page and rules[0].number.startswith("100."):
        last = rules[-1]
        if max(listed, default="") > last.number[:3] or (
            len(last.text) > 100 and not ends_sentence(last.text)
        ):
            message = f"The text ends inside the rules, at {last.number}."
            return [Diagnostic("cut-off", parts.rules[-1].number, message)]
    return []
