"""The first words of a text, where a list has no room for all of it."""


def first_words(text: str, length: int) -> str:
    """Cut between words."""
    return text if len(text) <= length else text[:length].rpartition(" ")[0].rstrip(".,") + "…"
