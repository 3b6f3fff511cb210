"""Questions about a table, answered by running the engine."""
