"""Align editions with `difflib` alone: `baseline LIBRARY OLD_NEW...`."""

import sys
from difflib import get_close_matches

from arbitre import open_graph
from arbitre.edition import Edition


def align(old: Edition, new: Edition) -> dict[str, str]:
    """Each old rule's successor: the same words, or else the closest of the new wordings."""
    before, after = (
        {tuple(rule.text.split()): key for key, rule in edition.rules.items()}
        for edition in (old, new)
    )
    links = {key: after[words] for words, key in before.items() if words in after}
    fresh = [words for words in after if words not in before]
    for words, key in before.items():
        if key not in links and (closest := get_close_matches(words, fresh, n=1)):
            links[key] = after[closest[0]]
    return links


def main(library: str, *steps: str) -> None:
    graph = open_graph(library)
    for step in steps:
        print(step, len(align(*map(graph.edition, step.split("_")))))


if __name__ == "__main__":
    main(*sys.argv[1:])
