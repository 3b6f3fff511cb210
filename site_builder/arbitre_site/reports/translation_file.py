"""The entries to translate, as a gettext file for Poedit or Weblate."""

import io
from datetime import UTC, datetime

from babel.messages import Catalog
from babel.messages.pofile import write_po

from arbitre.graph import RuleGraph
from arbitre_corpus import entry_names
from arbitre_site.reports.translation_entries import Entry

_HEADER = """\
# The English text belongs to Wizards of the Coast, and each translation to its translators.
# Keep rule numbers and symbols such as {T} as they are. Bring this file back with `arbitre add`."""
_CREDITS_COMMENT = "Not a text to translate: the names to credit. Keep those who came before you."
# Babel wraps the earlier English as it would any comment, into lines that gettext refuses.
_NO_WRAPPING = 1_000_000


def gettext_file(graph: RuleGraph, edition: str, language: str, entries: list[Entry]) -> bytes:
    """The same library gives the same bytes."""
    catalog = Catalog(
        language,
        header_comment=_HEADER,
        project=entry_names.PROJECT,
        version=edition,
        creation_date=datetime.fromisoformat(edition).replace(tzinfo=UTC),
        fuzzy=False,
    )
    for entry in entries:
        earlier = entry.earlier_english.replace("\n", " ")
        message = catalog.add(
            entry.english, entry.translated, context=entry.name, previous_id=earlier
        )
        if entry.earlier_english == entry.english:
            message.auto_comments.append("Only its examples, or the rules it cites, have changed.")
        # This also drops the flags that take {T} and 50% for Python's placeholders.
        message.flags = {"fuzzy"} if entry.fuzzy else set()
    english = graph.edition(edition).document
    rules = sum(bool(rule.text) for rule in english.rules) * english.extent.whole
    terms = len({entry.term for entry in english.glossary}) * english.extent.glossary
    catalog.add(
        "translator-credits",
        _credits(graph, language, entries),
        auto_comments=[_CREDITS_COMMENT],
        context=entry_names.credits(edition, rules, terms),
    )
    write_po(file := io.BytesIO(), catalog, width=_NO_WRAPPING, include_previous=True)
    return file.getvalue()


def _credits(graph: RuleGraph, language: str, entries: list[Entry]) -> str:
    sources = sorted({entry.source for entry in entries} - {""})
    witnesses = (w for id_ in sources for w in reversed(graph.holdings(id_)[language].witnesses))
    return "; ".join(
        dict.fromkeys(name for w in witnesses for name in w.credit.split("; ") if name)
    )
