"""The knowledge base: references, lineage, diffs, translations, search and the engine."""
