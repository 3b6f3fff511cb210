"""Built sites, and a real Chromium to visit them."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.needs import ROOT, need
from tests.shared_cache import warmed
from tests.site.browsing import DESKTOP, Visitor, served
from tests.site.loopback import serving

PYODIDE = ROOT / "node_modules/pyodide"
# Chromium's own toolbar is made of web pages, which cost as much as the site's. This list
# replaces Playwright's, so it repeats the last five.
UNUSED_FEATURES = (
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "SpareRendererForSitePerProcess,MediaRouter,OptimizationHints,PaintHolding,RenderDocument,"
    "Translate"
)


def build(command, out):
    warmed(command.library)
    command.succeed("build", "--out", out, *(["--pyodide", PYODIDE] if PYODIDE.is_dir() else []))
    return out


@pytest.fixture(scope="session")
def primer_site(primer_arbitre):
    """The folder of the site of an empty library."""
    return build(primer_arbitre, primer_arbitre.library.with_name("primer"))


@pytest.fixture(scope="session")
def pocket_site(pocket_arbitre):
    """The folder of the site of `tests.pocket_rules`."""
    return build(pocket_arbitre, pocket_arbitre.library.with_name("site"))


@pytest.fixture(scope="session")
def real_site(real_arbitre):
    """The folder of the site of every edition and excerpt."""
    return build(real_arbitre, real_arbitre.library.with_name("site"))


@pytest.fixture
def server(monkeypatch):
    """The loopback server that stands in for every address that `fetch` knows."""
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    need(chromium, "Chromium is not on PATH")
    with sync_playwright() as playwright:
        flags = [f"--disable-features={UNUSED_FEATURES}"]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visit(browser):
    """`visit(folder, **PHONE)` gives a `Visitor`. The test fails on any problem left in it."""
    visitors = []
    with ExitStack() as stack:

        def start(folder, address=None, **options):
            address = address or stack.enter_context(served(folder))
            visitors.append(Visitor(browser, address, **(DESKTOP | options)))
            stack.callback(visitors[-1].context.close)
            return visitors[-1]

        yield start
    assert [problem for visitor in visitors for problem in visitor.problems] == []
