"""The text of a file, as the usual editors save it."""

import logging

# It warns of an empty or a binary file, for which there is a better message or none is needed.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def text_and_encoding(data: bytes) -> tuple[str, str]:
    """UTF-8, Windows text, or what a byte-order mark announces."""
    from bs4 import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"
