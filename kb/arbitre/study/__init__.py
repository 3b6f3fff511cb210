"""Study cards made from the graph. `docs/study.md` describes them."""
