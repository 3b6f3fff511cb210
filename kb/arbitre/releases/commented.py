"""Finding the change that each comment is about."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from arbitre.diff import Difference, diff_editions
from arbitre.graph import RuleGraph
from arbitre.releases.comments import FILE_NAME, Comment, comments_in
from arbitre.releases.substance import substance_of
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.glossary import head_key

Commented = dict[Difference | None, list[Comment]]
"""The comments on each change of one release. Those on the whole of it are under `None`."""


@dataclass(frozen=True, slots=True)
class Placed:
    """A library's comments."""

    by_release: dict[str, Commented] = field(default_factory=dict)
    strays: list[str] = field(default_factory=list)
    """For each comment that matches no change, a sentence that says why."""


def placed_comments(graph: RuleGraph) -> Placed:
    """A comment may be ready before its edition is, so one that matches nothing is no error."""
    previous = {new: old for old, new in pairwise(graph.lineage.routes.chain)}
    releases, strays = defaultdict(list), []
    for comment in comments_in(graph.corpus.folder):
        try:
            releases[graph.resolve(comment.edition)].append(comment)
        except ArbitreError:
            strays.append((comment.line, f"the library has no edition {comment.edition}"))
    placed: dict[str, Commented] = defaultdict(dict)
    for new, comments in releases.items():
        if new not in previous:
            cause = f"the library has no two English editions to compare for {new}"
            strays += [(comment.line, cause) for comment in comments]
            continue
        differences = _differences(graph, previous[new], new, comments)
        for comment in comments:
            found = _subject(comment, differences)
            if found or not (name := _name(comment)):
                placed[new].setdefault(found, []).append(comment)
            else:
                strays.append((comment.line, f"the release of {new} has no change to {name}"))
    told = "{}, line {}: {}, so this comment is not shown."
    return Placed(dict(placed), [told.format(FILE_NAME, *stray) for stray in sorted(strays)])


def _differences(
    graph: RuleGraph, old: str, new: str, comments: Sequence[Comment]
) -> Sequence[Difference]:
    """The changes of substance are at hand, and the folded ones are seldom commented on."""
    substance = substance_of(graph, old, new)
    if all(_named(each, substance) or not _name(each) for each in comments):
        return substance
    return diff_editions(graph, old, new).differences


def _name(comment: Comment) -> str:
    return comment.rule or comment.old_rule or comment.term


def _subject(comment: Comment, differences: Sequence[Difference]) -> Difference | None:
    """`rule` also names a removed rule, unless the rule that took its number has changed too."""
    removed = (found for found in differences if not found.new and comment.rule in found.old)
    named = _named(comment, differences)
    return next(removed, named) if not named or named.folded else named


def _named(comment: Comment, differences: Sequence[Difference]) -> Difference | None:
    for found in differences:
        if found.kind != "term":
            if comment.rule in found.new or comment.old_rule in found.old:
                return found
        elif comment.term and head_key(comment.term) in map(head_key, found.new + found.old):
            return found
    return None
