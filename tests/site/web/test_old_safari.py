"""The site uses nothing that iOS 16.4 lacks or gets wrong."""

import re

import pytest

from tests.needs import ROOT, need
from tests.site.web.compatibility import OldSafari

WEB = ROOT / "site_builder/arbitre_site/web"
SCRIPTS = WEB / "assets/js"
HARMLESS = re.compile(r"cursor|scrollbar-|break-(after|before)|text-wrap")
"""A page reads the same without these."""


@pytest.fixture(scope="module")
def lacking():
    data = ROOT / "node_modules/@mdn/browser-compat-data/data.json"
    need(data.exists(), "MDN's data is not installed: run npm install")
    safari = OldSafari(data)
    return {".css": safari.in_styles, ".js": safari.in_script, ".html": safari.in_template}


def test_no_file_uses_a_later_feature(lacking):
    found = [
        f"{path.relative_to(WEB)}: {feature}"
        for suffix, features_in in lacking.items()
        for path in WEB.rglob(f"*{suffix}")
        for feature in features_in(path.read_text("utf-8"))
        if not HARMLESS.match(feature)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("suffix", "source", "feature"),
    [
        (".css", ":root { --ink: light-dark(#000, #fff) }", "light-dark"),
        (".css", "a { color: rgb(from red r g b) }", "relative colour"),
        (".css", "a { color: red; b { color: blue } }", "nesting"),
        (".css", 'a::after { content: "x" / "" }', "content: alternative text"),
        (".css", "@media print { a { content-visibility: auto } }", "content-visibility"),
        (".css", "a { user-select: none }", "user-select"),
        (".css", "a { text-decoration: underline wavy }", "text-decoration: wavy"),
        (".css", "a:popover-open { color: red }", "popover-open"),
        (".css", "@starting-style { a { color: red } }", "starting-style"),
        (".js", 'addEventListener("scrollend", note)', "scrollend_event"),
        (".js", "menu.showPopover()", "showPopover"),
        (".js", "requestIdleCallback(draw)", "requestIdleCallback"),
        (".js", "Object.groupBy(rules, key)", "Object.groupBy"),
        (".js", "Promise.withResolvers()", "Promise.withResolvers"),
        (".js", "URL.parse(text)", "URL.parse"),
        (".js", "AbortSignal.any(signals)", "AbortSignal.any"),
        (".js", "new Highlight(range)", "Highlight"),
        (".html", '<div id="tip" popover>', "popover"),
        (".html", '<details name="one">', "name"),
        (".html", "<search>", "search"),
    ],
)
def test_a_later_feature_is_noticed(lacking, suffix, source, feature):
    assert feature in lacking[suffix](source)


def awaits_at_top_level(source):
    """Biome's layout shows it: an `await` in a statement that starts no function before it."""
    code = re.sub(r"(?s:/\*.*?\*/)|(?<!:)//.*", "", source)
    statements = re.split(r"\n(?=[^\s})\]])", code)
    return any(re.match(r"(?s)((?!\basync\b).)*\bawait\b", each) for each in statements)


def reached_from(module):
    reached, waiting = set(), [module.resolve()]
    while waiting:
        reached.add(current := waiting.pop())
        names = re.findall(r'(?:from|^import) "(\.[^"]+)";', current.read_text("utf-8"), re.M)
        waiting += {(current.parent / name).resolve() for name in names} - reached
    return reached


def test_only_the_import_of_a_page_reaches_a_top_level_await():
    """`boot.js` gives the reason. It names the page in a template string, which is not matched."""
    assert awaits_at_top_level("const book = (\n  await fetch(address)\n).json();\n")
    assert not awaits_at_top_level("async function load() {\n  await fetch(address);\n}\n")
    imported = {
        path.parent / name
        for path in SCRIPTS.rglob("*.js")
        for name in re.findall(r'import\("([^"]+)"\)(?!\.[A-Z])', path.read_text("utf-8"))
    }
    assert SCRIPTS / "frame.js" in imported
    unsafe = [
        f"{entry.name} reaches {module.name}"
        for entry in imported
        for module in reached_from(entry)
        if awaits_at_top_level(module.read_text("utf-8"))
    ]
    assert unsafe == []
