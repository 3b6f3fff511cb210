"""Study cards made from the graph. `docs/study-cards.md` describes them."""
