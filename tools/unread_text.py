"""Count the cards that are wholly read, and list the lines that stop the most others."""

import argparse
import re
from collections import Counter
from pathlib import Path

from arbitre.oracle.compiling import compiled
from arbitre_corpus.cards.store import CardStore


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("--with", dest="words", default="", help="only cards whose text matches")
    parser.add_argument("--every", type=int, default=1, help="read one card in so many")
    parser.add_argument("--most-played", type=int, default=0, help="only so many, by rank")
    parser.add_argument("--lines", type=int, default=60)
    asked = parser.parse_args()
    cards = [
        card
        for card in CardStore(asked.library).cards()
        if any(re.search(asked.words, face.text, re.IGNORECASE) for face in card.faces)
    ]
    if asked.most_played:
        cards = sorted((c for c in cards if c.rank), key=lambda c: c.rank)[: asked.most_played]
    unread = [compiled(card).unread for card in cards[:: asked.every]]
    lines = Counter(line for each in unread for line in each if re.search(asked.words, line, re.I))
    for line, count in lines.most_common(asked.lines):
        print(count, line)
    print(f"{sum(not each for each in unread)} of {len(unread)} wholly read")


if __name__ == "__main__":
    main()
