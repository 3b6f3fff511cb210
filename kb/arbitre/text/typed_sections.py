"""Sections of policy as people type them."""

import re
import unicodedata

from arbitre_corpus.numbers import APPENDIX, INTRODUCTION

TYPED_SECTION = re.compile(
    r"(ipg|mtr|jar)[\s.:§-]*(?:sections?\s*)?"
    r"(?:(intro)(?:duction)?|(?:(?:appendix|annexe|app\.?)[\s-]*)?([a-h])"
    r"|([0-9]{1,2})(?:\s*[.,\s-]\s*([0-9]{1,2}))?(~[0-9])?)[.,;:)]*"
)


def typed_section(text: str, book: str = "") -> str | None:
    """`IPG 2.1` for `ipg2,1`, `MTR Appendix B` for `MTR annexe b`; None for anything else.

    With a `book`, a bare number is one of its sections.
    """
    typed = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    match = TYPED_SECTION.fullmatch(typed) or TYPED_SECTION.fullmatch(f"{book} {typed}")
    if match is None:
        return None
    code, introduction, letter, chapter, section, occurrence = match.groups(default="")
    number = ".".join(str(int(part)) for part in (chapter, section) if part) + occurrence
    name = INTRODUCTION if introduction else f"{APPENDIX} {letter.upper()}" if letter else number
    return f"{code.upper()} {name}"
