"""A diff as the JSON that `arbitre diff --json` prints."""

from dataclasses import asdict

from arbitre.diff import Difference, EditionDiff
from arbitre.diff.words import diff_words
from arbitre_site.reports.outline import TRULY_REMOVED, counts_of


def json_of(diff: EditionDiff) -> dict[str, object]:
    """`links` holds the rules, and what is unchanged is left out."""
    lists = {"links": "rule", "headings": "heading", "glossary": "term"}
    summary = counts_of(diff.differences)
    if TRULY_REMOVED in summary:
        summary["removed"] = summary.get("removed", 0) + summary[TRULY_REMOVED]
    return {
        "old": diff.old,
        "new": diff.new,
        "missing": diff.missing,
        "summary": summary,
        **{
            name: [_link(found) for found in diff.differences if found.kind == kind]
            for name, kind in lists.items()
        },
        "unknown": {
            "old": diff.unknown_old,
            "new": diff.unknown_new,
            "glossary": diff.unknown_terms,
        },
    }


def _link(found: Difference) -> dict[str, object]:
    link: dict[str, object] = {
        "old": found.old,
        "new": found.new,
        "changes": found.changes,
        "folded": found.folded or None,
        "swaps": found.swaps,
        "moved": found.moved,
        "truly_removed": found.is_truly_removed,
        "reasons": list(map(asdict, found.explanations)),
    }
    for name, old, new in (
        ("text", found.old_text, found.new_text),
        ("examples", "\n".join(found.old_examples), "\n".join(found.new_examples)),
    ):
        pieces = () if found.folded == "renumbered" else diff_words(old, new)
        link[name] = [(piece.kind, piece.text) for piece in pieces]
    return link
