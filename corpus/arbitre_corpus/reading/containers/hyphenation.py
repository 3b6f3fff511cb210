"""Words that PDFium found divided at a line's end, made whole again."""

import re

# PDFium joins the two lines, and leaves this mark in place of the hyphen.
_DIVIDED = re.compile(r"\b(\w{0,40}+)[\x02\ufffe](?: ?\n)?(\w{0,40})")


def rejoined(text: str, *, keep_lines: bool = False) -> str:
    """Divided words, with or without their hyphen as the rest of the text spells them.

    Where only their length tells how lines were wrapped, `keep_lines` parts the two again.
    """
    divided = _DIVIDED.findall(text.lower()) if "\x02" in text or "\ufffe" in text else []
    if not divided:
        return text
    vocabulary = set(re.findall(r"\w+(?:-\w+)?", _DIVIDED.sub(" ", text).lower()))
    # A typesetter that does not hyphenate breaks lines only at hyphens that were there.
    hyphenates = sum(first + second in vocabulary for first, second in divided) * 3 > len(divided)

    def rejoin(halves: re.Match[str]) -> str:
        first, second = halves[1].lower(), halves[2].lower()
        if not first or not second:
            return f"{halves[1]}-{halves[2]}" if first else halves[2]
        compound = f"{first}-{second}" in vocabulary or not halves[2][:1].islower()
        if not compound and (hyphenates or first + second in vocabulary):
            return (" \n" if keep_lines else "") + halves[1] + halves[2]
        return halves[1] + ("-\n" if keep_lines else "-") + halves[2]

    return _DIVIDED.sub(rejoin, text)
