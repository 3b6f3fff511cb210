"""The one script that stands inside pages: sent for any address, they can name no file."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

_SOURCE = (Path(__file__).parent / "assets/js/missing.js").read_text("utf-8")

ELEMENT = Markup(f"<script>{_SOURCE}</script>")
PERMISSION = Markup(f"'sha256-{b64encode(sha256(_SOURCE.encode()).digest()).decode()}'")
"""What a Content-Security-Policy must list for it to run."""
