"""A text without the marks of Markdown. Rules use `*`, `[` and `{` too, so no parser will do."""

import re

_ANCHOR = r"<(a|span)\s(?:id|name|href|class)=[^<>\n]{1,300}>(?:(.{0,120}?)</\1>)?"
_BOLD_OPENING = r"<(b|strong|i|em)>([0-9]{3}\.[^<>\n]{0,80}|\w{1,10} ?:)</\1>"
_CITATION = r"\[([^\[\]\n]{0,20}[0-9]{3}[^\[\]\n]{0,60})\]"
_MARKS = (
    # Any other tag is the author's to show.
    ("<", re.compile(_ANCHOR), r"\2"),
    ("<", re.compile(_BOLD_OPENING), r"\2"),
    ("<br", re.compile(r"<br ?/?>(?:\r?\n|(?= ?[*_]*\w{1,10} ?:))"), "\n"),
    # The anchors of Pandoc and kramdown, then those of Obsidian.
    ("#", re.compile(r"(?:\[\]| )?\{:? ?#[\w.-]{1,80}(?: \.[\w-]{1,40})? ?\}"), ""),
    ("^", re.compile(r" \^[\w-]{1,40}(?=\r?$)", re.MULTILINE), ""),
    ("#", re.compile(r"^#{1,6}[ \u00a0]+(?=\S)", re.MULTILINE), ""),
    ("`", re.compile(r"`([^`\n]{1,40})`(?<=[0-9a-z.}]`)(?!\w)"), r"\1"),
    ("](#", re.compile(r"\[([^\[\]\n]{1,120})\]\(#[^()\s]{0,300}\)"), r"\1"),
    # Of the links that leave the document, only a citation's: any other is the author's to show.
    ("](", re.compile(_CITATION + r"\([^()\s]{1,300}\)"), r"\1"),
    ("\\", re.compile(r"\\([-.+*_!#()\[\]])"), r"\1"),
)


def without_markdown(text: str) -> str:
    """The text without anchors, tags, links, heading marks or escapes."""
    for mark, pattern, plain in _MARKS:
        if mark in text:
            text = pattern.sub(plain, text)
    return text
