"""The text of a web page with its menus and footers set aside, whatever the site's markup."""

from itertools import groupby

from arbitre_corpus.reading.containers.html_blocks import Block, blocks_of
from arbitre_corpus.reading.cues import part_opened_by
from arbitre_corpus.reading.lines import is_prose
from arbitre_corpus.reading.openings import EXAMPLE, rule_opening


def text_of(markup: str) -> str:
    """One block a line. Menus and footers go first, where they can only date and title the rest."""
    blocks = _without_linked_contents(blocks_of(markup))
    # A name like "has-sidebar" may be on what holds the rules themselves.
    holding = {
        block.aside
        for block in blocks
        if not block.linked and (rule_opening(block.text) or EXAMPLE.match(block.text))
    }
    if not holding:
        holding = {
            block.aside for block in blocks if _is_title(block) and part_opened_by(block.text)
        }
    holding.add(0)
    above = [b.text for b in blocks if b.aside not in holding and not rule_opening(b.text)]
    main = [block for block in blocks if block.aside in holding]
    lines: list[str] = []
    among_rules = False
    paths: set[tuple[str, ...]] = set()
    for before, block, after in zip([Block(), *main], main, [*main[1:], Block()], strict=False):
        opens = rule_opening(block.text) is not None
        among_rules = among_rules or opens
        if among_rules and not opens and _is_signpost(before, block, after):
            continue
        # A gap tells the grammar that what follows the last rule is set apart from it.
        if block.path not in paths and block.parent != before.parent:
            lines.append("")
        if among_rules:
            paths.add(block.path)
        lines.append(block.text)
    return "\n".join([*above, "", *lines])


def _without_linked_contents(blocks: list[Block]) -> list[Block]:
    """A rule's number may link to itself, but a run of linked numbers is a table of contents."""
    kept: list[Block] = []
    for linked, group in groupby(blocks, key=lambda block: block.linked):
        run = list(group)
        entries = {id(b) for b in run if linked and rule_opening(b.text) and not _is_title(b)}
        entries -= {id(b) for b in run if is_prose(b.text) and not b.text.endswith(("…", "..."))}
        listed = len(entries) >= 3 or (len(entries) == 2 and all(_tag(b) == "li" for b in run))
        kept += (block for block in run if not (listed and id(block) in entries))
    return kept


def _is_signpost(before: Block, block: Block, after: Block) -> bool:
    """Whether this is a link to elsewhere, rather than a title that happens to be a link."""
    if not block.linked or _is_title(block):
        return False
    opening = rule_opening(before.text)
    titles_a_rule = opening is not None and not opening[1]
    heads_a_definition = is_prose(after.text) and after.parent == block.parent and not after.linked
    return not titles_a_rule and not (heads_a_definition and not rule_opening(after.text))


def _is_title(block: Block) -> bool:
    return _tag(block) in ("h1", "h2", "h3", "h4", "h5", "h6", "dt")


def _tag(block: Block) -> str:
    return block.path[-1].partition(" ")[0] if block.path else ""
