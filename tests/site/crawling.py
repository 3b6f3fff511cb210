"""Following every link of a built site without a browser."""

import json
import posixpath
import re
from html import unescape
from urllib.parse import unquote, urlsplit

from arbitre_site.web.urls import PROSE_PAGE, slug

# Templates quote every attribute, and source text has its quotes and brackets escaped.
_ADDRESS = re.compile(r' (?:href|src|action)="([^"]*)"')
_ID = re.compile(r' id="([^"]*)"')
DRAWN_FROM_ANY_FRAGMENT = ("number.html", "play.html", "exam.html", "study.html")


def dead_links(site):
    """Each (page, address) that leads to no file or to no anchor, and the number of links."""
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    anchors, links = {}, {}
    for name in (name for name in files if name.endswith((".html", ".xml"))):
        text = (site / name).read_text("utf-8")
        anchors[name] = set(map(unescape, _ID.findall(text)))
        if "reading" in anchors[name]:
            anchors[name] |= _drawn_anchors(site / "data" / name.split("/")[1])
        for address in set(_ADDRESS.findall(text)):
            own = name if address.startswith(("#", "?")) else ""
            links.setdefault((posixpath.dirname(name), own, address), name)
    dead = []
    for (folder, own, address), name in links.items():
        url = urlsplit(unescape(address))
        target = own or posixpath.normpath(posixpath.join(folder, unquote(url.path)))
        is_free = not url.fragment or target.endswith(DRAWN_FROM_ANY_FRAGMENT)
        if (
            url.netloc
            or target not in files
            or not (is_free or unquote(url.fragment) in anchors[target])
        ):
            dead.append((name, address))
    return dead, len(links)


def _drawn_anchors(data):
    found = {"introduction", "glossary", PROSE_PAGE}
    for path in data.glob("??-*.json"):
        content = json.loads(path.read_bytes())
        if isinstance(content, list):
            found.update(name for rule in content for name in (rule["key"], rule["key"][:3]))
        else:
            found.update(f"glossary-{slug(entry['term'])}" for entry in content["glossary"])
    return found
