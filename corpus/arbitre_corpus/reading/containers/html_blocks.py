"""A web page as a sequence of text blocks, each with what its markup says of it."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag
from bs4.element import NavigableString

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import MAX_TAGS, refuse_past

_UNSEEN = {
    *("script", "style", "title", "template", "noscript"),
    *("svg", "select", "textarea", "iframe"),
}
_INLINE = {
    *("a", "abbr", "b", "bdi", "big", "button", "cite", "code", "em", "font", "i", "img", "ins"),
    *("kbd", "label", "mark", "nobr", "q", "s", "samp", "small", "span", "strong", "sub", "sup"),
    *("time", "tt", "u", "var", "wbr"),
}
_BOLD = {"b", "strong", "h1", "h2", "h3", "h4", "h5", "h6"}
# A row that holds one of these lays a page out, and is no row of data.
_LAYOUT = ("table", "h1", "h2", "h3", "ul", "ol")
_ASIDE_TAGS = {"nav", "footer", "aside"}
_ASIDE_NAMES = re.compile(
    r"(?<![a-z])(?:nav|navbar|navigation|menu|footer|contentinfo|sidebar|breadcrumbs?|pied"
    r"|cookies?|comments?|commentaires?)(?![a-z])"
)
_NUMBER_ALONE = re.compile(r"\s*[0-9]{3}\.[0-9]{1,3}[a-z]{0,2}\.?")
_RULE_ON_A_NEW_LINE = re.compile(
    r"[.”»)][ \r]{0,9}\n\s{0,99}[0-9]{3}\.[0-9]{1,3}[a-z]{0,2}\.?\s+[A-ZÀ-Ý]"
)
_DEEPEST = 200


@dataclass(frozen=True, slots=True)
class Block:
    """The text between two block-level tags."""

    text: str = ""
    path: tuple[str, ...] = ()
    """The last few block-level tags above it, each with its classes."""
    parent: int = 0
    aside: int = 0
    """The identity of the menu or footer that holds it, if any."""
    linked: bool = False
    """All its text is a link's."""
    verbatim: bool = False
    bold: bool = False
    """All its text is bold, or a heading's."""
    row: int = 0
    """The identity of the table's row that holds it, if any."""
    item: int = 0
    """The same for a list's item."""
    marker: str = ""
    """The bullet, letter or number that a browser draws before that item."""


class _ShallowSoup(BeautifulSoup):
    """Stops nesting at a depth, as browsers do: tags never closed would take quadratic time."""

    def handle_starttag(self, *arguments: Any, **options: Any) -> Tag | None:
        if len(self.tagStack) > _DEEPEST:
            self.popTag()
        return super().handle_starttag(*arguments, **options)


def soup_of(markup: str) -> BeautifulSoup:
    """The page parsed, or a refusal of one that is too large or too broken."""
    refuse_past(MAX_TAGS, markup.count("<"), "tags")
    try:
        with warnings.catch_warnings(action="ignore"):
            return _ShallowSoup(_without_open_ends(markup), "html.parser")
    except (ParserRejectedMarkup, ValueError) as error:
        raise ArbitreError("its HTML is too broken to read; save the page as text.") from error


def blocks_of(markup: str) -> list[Block]:
    """The visible text of a page, in order."""
    blocks: list[Block] = []
    run: list[tuple[str, Block]] = []
    for piece in (*_pieces(soup_of(markup), Block()), None):
        if piece is None:
            blocks += _block(run)
            run = []
        else:
            run.append(piece)
    return blocks


def _without_open_ends(markup: str) -> str:
    """The parser searches to the end for each tag or comment that is never closed."""
    for opener, closer in (("<!--", "-->"), ("<", ">")):
        head, end, tail = markup.rpartition(closer)
        markup = head + end + tail.replace(opener, f"&lt;{opener[1:]}")
    return markup


def _pieces(tag: Tag, context: Block) -> Iterator[tuple[str, Block] | None]:
    """Each string under a tag with its context, and None at each block's edge."""
    items = count()
    for child in tag.children:
        if type(child) is NavigableString:
            yield str(child), context
        elif isinstance(child, Tag) and child.name not in _UNSEEN:
            if child.name == "img":
                yield _symbol(str(child.get("alt", ""))), context
            elif child.name in _INLINE:
                link = child.name == "button" or child.has_attr("href")
                inner = replace(context, linked=True) if link else context
                yield from _pieces(
                    child, replace(inner, bold=True) if child.name in _BOLD else inner
                )
            else:
                yield None
                inner = _inside(child, context)
                if child.name == "li":
                    inner = replace(inner, item=id(child), marker=_marker(tag, next(items)))
                yield from _pieces(child, inner)
                yield None


def _inside(tag: Tag, context: Block) -> Block:
    classes = " ".join(tag.get_attribute_list("class"))
    names = f"{classes} {tag.get('id', '')} {tag.get('role', '')}".lower()
    aside = tag.name in _ASIDE_TAGS or _ASIDE_NAMES.search(names)
    return replace(
        context,
        path=(*context.path[-2:], f"{tag.name} {classes}"),
        parent=id(tag.parent),
        aside=id(tag) if aside else context.aside,
        verbatim=context.verbatim or tag.name == "pre",
        bold=context.bold or tag.name in _BOLD,
        row=id(tag) if tag.name == "tr" and not tag.find(_LAYOUT) else context.row,
    )


def _marker(listing: Tag, position: int) -> str:
    if listing.name != "ol":
        return "•"
    style = str(listing.get("style", ""))
    is_lettered = listing.get("type") in ("A", "a") or "alpha" in style or "latin" in style
    return f"{chr(ord('A') + position % 26)}." if is_lettered else f"{position + 1}."


def _symbol(alt: str) -> str:
    """Sites draw mana symbols as images, whose alternative text is the symbol."""
    match = re.fullmatch(r"\{([^{}]{1,6})\}|([0-9]{1,2}|[A-Z](?:/[A-Z]){0,2})", alt.strip())
    return f"{{{match[1] or match[2]}}}" if match else ""


def _block(run: list[tuple[str, Block]]) -> list[Block]:
    # A permalink's sign is no part of the heading that carries it.
    run = [(text, c) for text, c in run if not (c.linked and text.strip() in ("¶", "#", "§", "🔗"))]
    seen = [context for text, context in run if text.strip()]
    if not seen:
        return []
    texts = [text for text, _ in run]
    first = next(index for index, text in enumerate(texts) if text.strip())
    # A style sheet may be all that parts a number from its text.
    if _NUMBER_ALONE.fullmatch(texts[first]) and not re.match(
        r"[a-z.]\b|\.", "".join(texts[first + 1 :])
    ):
        texts[first] += " "
    text = "".join(texts)
    # A style sheet, too, may keep the line ends of a text that was pasted into a page.
    if not seen[0].verbatim and len(_RULE_ON_A_NEW_LINE.findall(text)) < 2:
        text = " ".join(text.split())
    linked, bold = all(c.linked for c in seen), all(c.bold for c in seen)
    return [replace(seen[0], text=text, linked=linked, bold=bold)]
