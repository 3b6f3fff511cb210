"""What to mend when a scenario is not TOML, told from the line at which reading stopped."""

import re

_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
_SLIPS = (
    # What stands before the place where reading stopped, what stands from it on, and the fix.
    (r"", r".?\x00", "save the file as UTF-8"),
    (r"^", r"\{\\rtf", "save the file as plain text"),
    (r"^\s*", r"\{", "write `key = value` lines, not JSON"),
    (r"^\s*", r"//|```", "remove this line, or start it with #"),
    (r"", r"[“”‘’«»„]", "type straight quotes"),
    (r"", r"[\u00a0\u202f]", "replace the no-break space with a plain one"),
    (r"", r":", "write an equals sign instead of the colon"),
    (r"", r"(True|False|TRUE|FALSE)\b", "write true or false in lower case"),
    (r"\d", r"/\d", "write a size as [2, 2]"),
    (r"[=\[]\s*", r"[^\W\d]", "put the word between straight quotes"),
    (r",\s*", r"\}", "remove the comma before }"),
    (r"\{[^}]*", r"$", "keep each { … } on one line, and close it"),
    (r"=\s*\d+\s*(,\s*\d+\s*)?", r"[,}]", "put a list between brackets, as in [2, 3]"),
    (r"(^|[\w.\[{,])\s*", r"\w", "put a name that has a space or an accent between quotes"),
)


def explain(text: str, error: ValueError) -> str:
    """One sentence. It falls back on the parser's own words."""
    reason = str(error)
    if reason.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return _sentence(reason, "give each key once")
    if reason.startswith(("Invalid hex", "Unescaped")):
        return _sentence(reason, "write each backslash twice")
    if reason.startswith("Exceeds the limit"):
        return "The scenario holds a number that is far too long: shorten it."
    if not (place := _PLACE.search(reason)):
        return _sentence(reason, "close each bracket and quote")
    line, column = text.split("\n")[int(place[1]) - 1], int(place[2]) - 1
    before, after = line[:column][-200:], line[column:]
    if reason.startswith("Unclosed array") and after.startswith("{"):
        return _sentence(reason, "put a comma between two items")
    for behind, ahead, fix in _SLIPS:
        if re.search(f"(?:{behind})$", before) and re.match(ahead, after):
            return _sentence(reason, fix)
    return _sentence(reason, "")


def _sentence(reason: str, fix: str) -> str:
    place = _PLACE.search(reason)
    where = f" at line {place[1]}, column {place[2]}" if place else ""
    advice = fix or _PLACE.sub("", reason[:1].lower() + reason[1:]).strip()
    return f"The scenario is not valid TOML{where}: {advice}."
