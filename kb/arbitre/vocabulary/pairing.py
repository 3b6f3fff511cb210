"""Which entry of a translated glossary renders which English one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from arbitre.edition import Edition
from arbitre.vocabulary.termbase import term_for
from arbitre_corpus.document import GlossaryEntry
from arbitre_corpus.glossary import names

Pair = tuple[GlossaryEntry, GlossaryEntry]

_POINTER = "→ "
_REMARK = re.compile(r"\(([^()]+)\)$")


def paired_glossary(english: Edition, translated: Edition) -> dict[str, Pair]:
    """By English head. A glossary is in the order of its own language, so places tell nothing.

    An entry may name its English head, or be pointed at from it. Failing that, two entries pair
    when they cite the same rules, and either no other entry does or their heads agree.
    """
    entries = [e for e in translated.document.glossary if not e.definition.startswith(_POINTER)]
    by_name = _by_english_name(entries, translated.document.glossary)
    pairs: dict[str, Pair] = {}
    for entry in english.document.glossary:
        if found := next(filter(None, (by_name.get(n.casefold()) for n in names(entry))), None):
            pairs[entry.term] = entry, found
    taken = {found for _, found in pairs.values()}
    citing = _by_citations(english, (e for e in entries if not e.english))
    for cited, rivals in _by_citations(english, english.document.glossary).items():
        candidates = citing.get(cited, [])
        is_sole = bool(cited) and len(rivals) == len(candidates) == 1
        for entry, found in product(rivals, candidates):
            if found not in taken and (is_sole or _is_named_alike(entry, found, translated)):
                pairs.setdefault(entry.term, (entry, found))
    return pairs


def _is_named_alike(entry: GlossaryEntry, found: GlossaryEntry, translated: Edition) -> bool:
    term = translated.document.language == "fr" and term_for(entry.term, "glossary")
    return found.term.casefold() in (entry.term.casefold(), term and term.french.casefold())


def _by_english_name(
    entries: list[GlossaryEntry], with_pointers: tuple[GlossaryEntry, ...]
) -> dict[str, GlossaryEntry]:
    uses = Counter(entry.term for entry in entries)
    sole = [entry for entry in entries if uses[entry.term] == 1]
    own = {name: entry for entry in sole for name in names(entry)} | {e.term: e for e in sole}
    found = {remark[1]: entry for entry in entries if (remark := _REMARK.search(entry.term))}
    for pointer in with_pointers:
        if target := own.get(pointer.definition.removeprefix(_POINTER)):
            found[pointer.term] = target
    found |= {entry.english: entry for entry in entries if entry.english}
    return {name.casefold(): entry for name, entry in found.items()}


def _by_citations(
    english: Edition, entries: Iterable[GlossaryEntry]
) -> dict[tuple[str, ...], list[GlossaryEntry]]:
    found = defaultdict(list)
    for entry in entries:
        found[english.targets.cited_in([entry.definition])].append(entry)
    return found
