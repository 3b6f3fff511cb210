"""Words as they stand in an address."""

import re
import unicodedata


def slug(words: str) -> str:
    """A name fit for an address. `slug` in `assets/js/addresses.js` gives the same."""
    return "-".join(re.findall(r"[a-z0-9∞]+", unicodedata.normalize("NFKD", words).lower()))
