"""The `msgctxt` of each entry of a gettext file, which says what the entry translates."""

import re

PROJECT = "Magic Comprehensive Rules"
"""With the edition after it, the header's `Project-Id-Version`."""
INTRODUCTION = "introduction"

_KEY = r"[1-9][0-9]{2}\.[0-9]{1,4}[a-z]{0,2}(?:~[2-9])?"
HEADING = re.compile(r"heading ([1-9](?:[0-9]{2})?)")
RULE = re.compile(f"rule ({_KEY})")
EXAMPLE = re.compile(f"rule ({_KEY}), example ([0-9]{{1,2}})")
TERM = re.compile("term (.+)")
DEFINITION = re.compile("definition (.+)")
CREDITS = re.compile(r"credits for ([0-9-]{10})(?:, ([0-9]{1,6}) rules)?(?:, ([0-9]{1,6}) terms)?")


def heading(number: str) -> str:
    """The title of a chapter or a section."""
    return f"heading {number}"


def rule(key: str) -> str:
    """The text of a rule."""
    return f"rule {key}"


def example(key: str, place: int) -> str:
    """An example of a rule, counted from 1."""
    return f"rule {key}, example {place}"


def term(head: str) -> str:
    """A glossary head."""
    return f"term {head}"


def definition(head: str) -> str:
    """What stands under a glossary head."""
    return f"definition {head}"


def credits(edition: str, rules: int, terms: int) -> str:
    """The last entry. It counts what a whole translation holds; 0 where that is unknown."""
    counts = (f", {count} {what}" for count, what in ((rules, "rules"), (terms, "terms")) if count)
    return f"credits for {edition}{''.join(counts)}"
