"""Rule numbers as people type them."""

import re
import unicodedata

TYPED = re.compile(
    r"(?:(?:cr|rc|rules?|r[eè]gles?|sections?|chap[a-z]*|r|§|n[o°])\.?\s*)?"
    r"(?:([1-9][0-9]{2})(?:\s*[.,\s-]\s*([0-9]{1,4})[\s.]*\(?([a-z]{1,2})?\)?(~[0-9])?)?|([1-9]))[.,;:)]*"
)


def typed_number(text: str) -> str | None:
    """`807.4a` for `807.4A`, `CR 807.4a.`, `règle 807.4 a` or `807,4a`; None for anything else."""
    match = TYPED.fullmatch(" ".join(unicodedata.normalize("NFKC", text).lower().split()))
    if match is None:
        return None
    section, rule, letters, occurrence, chapter = match.groups(default="")
    return f"{section}.{int(rule)}{letters}{occurrence}" if rule else section or chapter


def typed_key(text: str) -> str:
    """The same where a passage's slug will do as well."""
    return typed_number(text) or text.strip().lower()
