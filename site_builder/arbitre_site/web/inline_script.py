"""The script and style that stand inside pages: sent for any address, those can name no file."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup


def _inline(tag: str, asset: str) -> tuple[Markup, Markup]:
    """The element, and what a Content-Security-Policy must list to allow it."""
    source = (Path(__file__).parent / "assets" / asset).read_text("utf-8")
    checksum = b64encode(sha256(source.encode()).digest()).decode()
    return Markup(f"<{tag}>{source}</{tag}>"), Markup(f"'sha256-{checksum}'")


ELEMENT, PERMISSION = _inline("script", "js/missing.js")
STYLE, STYLE_PERMISSION = _inline("style", "css/missing.css")
