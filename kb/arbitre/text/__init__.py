"""Plain text as the rules use it: its wording, its likeness, and the names that people type."""
