"""Which sources speak for each edition, in their order of authority."""

from collections import defaultdict
from dataclasses import dataclass

from arbitre_corpus.cache import digest_of
from arbitre_corpus.catalogue import BY_CHECKSUM
from arbitre_corpus.flags import CONTAINERS, FORMATS, GETTEXT
from arbitre_corpus.holdings import Holding, Provenance
from arbitre_corpus.library.manifest import Content, Source
from arbitre_corpus.library.targets import is_url
from arbitre_corpus.numbers import keys_in


@dataclass(frozen=True, slots=True)
class Witness:
    """One source, as it speaks for one edition in one language."""

    source: Source
    content: Content

    @property
    def catalogued(self) -> bool:
        entry = BY_CHECKSUM.get(self.source.sha256)
        return entry is not None and entry.edition == self.content.edition

    @property
    def official(self) -> bool:
        rulebook = self.content.whole and self.source.format in CONTAINERS
        return self.content.language == "en" and (self.catalogued or rulebook)

    @property
    def authority(self) -> tuple[int, ...]:
        format = self.source.format
        if format == GETTEXT:
            # It was filled from the other witnesses and then corrected, however little it holds.
            return (2,)
        fidelity = -FORMATS.index(format) if format in FORMATS else -len(FORMATS)
        return self.source.reissued, self.catalogued, self.official, self.content.whole, fidelity


def by_holding(sources: tuple[Source, ...], book: str = "") -> dict[tuple[str, str], list[Witness]]:
    """The witnesses of each edition and language, best first. Of equals, the last added."""
    found: dict[tuple[str, str], list[Witness]] = defaultdict(list)
    for source in reversed(sources):
        for content in source.contents:
            if content.book == book:
                found[content.edition, content.language].append(Witness(source, content))
    return {
        key: sorted(found[key], key=lambda witness: witness.authority, reverse=True)
        for key in sorted(found)
    }


def describe(witnesses: list[Witness], code: str) -> Holding:
    """What these witnesses make together, when read by this version of the `code`."""
    best = max((witness.content for witness in witnesses), key=lambda content: content.whole)
    keys = {key for witness in witnesses for key in keys_in(witness.content.keys)}
    sources = (witness.source for witness in witnesses)
    identities = (f"{s.sha256} {s.name} {s.flags} {s.credit}" for s in sources)
    return Holding(
        best.edition,
        best.language,
        best.whole,
        best.rules if best.whole else len(keys),
        digest_of(code, best.edition, best.language, *identities),
        tuple(map(_provenance, witnesses)),
    )


def _provenance(witness: Witness) -> Provenance:
    source = witness.source
    url = source.origin if is_url(source.origin) else ""
    credit = source.flags.credit or (source.credit if witness.content.language != "en" else "")
    return Provenance(source.name, source.sha256, source.format, witness.official, url, credit)
