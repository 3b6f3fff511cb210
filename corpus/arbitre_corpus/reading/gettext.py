"""A translation as it comes back from Poedit or Weblate."""

import re
from collections import defaultdict
from collections.abc import Iterator

from babel.messages import Message

from arbitre_corpus import entry_names
from arbitre_corpus.document import Diagnostic, Document, Extent, GlossaryEntry, Heading, Rule
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.numbers import order
from arbitre_corpus.reading.containers.decoding import refuse_garbled
from arbitre_corpus.reading.containers.po import catalog_of
from arbitre_corpus.reading.gettext_header import credit_of, edition_of, language_of
from arbitre_corpus.reading.lines import ends_sentence, lines_of
from arbitre_corpus.reading.openings import EXAMPLE

_LONGEST_NAME = 60
"""A title may be the same in two languages. A longer text was only copied across."""


def read_gettext(text: str, language: str) -> tuple[Document, str]:
    """The entries that are translated and not fuzzy, and whom to credit for them."""
    catalog = catalog_of(text)
    refuse_garbled(text)
    entries = [each for each in catalog if each.id and _is_ours(each)]
    if not entries:
        raise ArbitreError(
            "this gettext file has no entry for a rule; start from one that "
            "`arbitre translate` writes."
        )
    last = next((each for each in catalog if entry_names.CREDITS.match(each.context or "")), None)
    facts = entry_names.CREDITS.match(last.context or "") if last else None
    notes = [] if last else [_cut_short(entries)]
    taken = {str(e.context): _plain(e) for e in entries if _is_filled(e) and not e.fuzzy}
    fuzzy = sum(each.fuzzy and _is_filled(each) for each in entries)
    empty, strange = len(entries) - len(taken) - fuzzy, len(catalog) - len(entries) - bool(last)
    rules, glossary = _rules(taken), _glossary(taken)
    if not rules and not glossary:
        raise ArbitreError(
            f"no rule in it is translated yet ({fuzzy} fuzzy and {empty} empty entries); "
            "fill some in, or clear their “needs work” mark."
        )
    notes += _left_out(fuzzy=fuzzy, empty=empty, unknown=strange)
    whole = bool(facts and facts[2] == str(len(rules)))
    all_terms = bool(facts and facts[3] == str(len(glossary)))
    headings = [Heading(number, title) for (number,), title in _named(entry_names.HEADING, taken)]
    document = Document(
        edition_of(facts[1] if facts else catalog.version or ""),
        language_of(catalog, language, list(taken.values())),
        Extent(whole, () if whole else tuple(rule.key for rule in rules), all_terms),
        rules,
        tuple(sorted(headings, key=lambda heading: order(heading.number))),
        glossary,
        taken.get(entry_names.INTRODUCTION, ""),
        diagnostics=tuple(notes),
    )
    return document, credit_of(catalog, _plain(last) if last else "")


def _is_ours(entry: Message) -> bool:
    names, name = entry_names, entry.context or ""
    kinds = (names.HEADING, names.RULE, names.EXAMPLE, names.TERM, names.DEFINITION)
    is_named = name == names.INTRODUCTION or any(kind.fullmatch(name) for kind in kinds)
    return is_named and not entry.pluralizable


def _is_filled(entry: Message) -> bool:
    is_copy = entry.string == entry.id and len(entry.id) > _LONGEST_NAME
    return bool(_plain(entry)) and not is_copy


def _plain(entry: Message) -> str:
    return "\n".join(line.text for line in lines_of(str(entry.string)))


def _cut_short(entries: list[Message]) -> Diagnostic:
    """The report of a file without its last entry. The one that a cut fell in is emptied."""
    final = entries[-1]
    text = str(final.string)
    if text != text.rstrip() or (ends_sentence(str(final.id)) and not ends_sentence(text)):
        final.string = ""
    message = f"The file ends early, at “{final.context}”: it was cut off or shortened."
    return Diagnostic("cut-off", final.lineno or 0, message)


def _left_out(**counts: int) -> Iterator[Diagnostic]:
    for kind, count in counts.items():
        if count:
            entries = "entry was" if count == 1 else "entries were"
            yield Diagnostic(f"{kind}-entries", 0, f"{count} {kind} {entries} not taken.")


def _named(kind: re.Pattern[str], taken: dict[str, str]) -> list[tuple[tuple[str, ...], str]]:
    return [
        (found.groups(), text) for name, text in taken.items() if (found := kind.fullmatch(name))
    ]


def _rules(taken: dict[str, str]) -> tuple[Rule, ...]:
    examples = defaultdict(list)
    for (key, _), text in sorted(_named(entry_names.EXAMPLE, taken), key=lambda e: int(e[0][1])):
        cue = EXAMPLE.match(text)
        examples[key].append(text[cue.end() :] if cue else text)
    rules = []
    for (key,), text in sorted(_named(entry_names.RULE, taken), key=lambda e: order(e[0][0])):
        number, _, occurrence = key.partition("~")
        rules.append(Rule(number, text, tuple(examples[key]), int(occurrence or 1)))
    return tuple(rules)


def _glossary(taken: dict[str, str]) -> tuple[GlossaryEntry, ...]:
    return tuple(
        GlossaryEntry(" ".join(taken.get(entry_names.term(head), head).split()), text, head)
        for (head,), text in _named(entry_names.DEFINITION, taken)
    )
