"""A diff as a person reads it: in the terminal, as Markdown, as JSON or as one HTML file."""
