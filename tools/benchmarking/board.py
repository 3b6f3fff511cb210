"""Time the board's moves in Chromium: `board SITE`, for a site built with cards and Pyodide."""

import base64
import json
import shutil
import sys
import threading
import time
import zlib
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from arbitre_site.build.serving import HOST, open_server
from benchmarking.browser import spread

_PERMANENTS = ("Glorious Anthem", "Serra Angel", "Grizzly Bears", "Wall of Stone", "Forest")
_SPELLS = ("Giant Growth", "Lightning Bolt", "Shock", "Murder", "Unsummon")
_TIMED_TAP = """async (selector) => {
  const main = document.querySelector("main");
  const start = performance.now();
  document.querySelector(selector).click();
  const watched = { attributeFilter: ["aria-busy"] };
  await new Promise((done) => new MutationObserver(done).observe(main, watched));
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def _link() -> str:
    """Ten permanents, and five spells to cast, aim and resolve."""
    cards = [
        {"card": name, "seat": seat, "zone": "battlefield"}
        for seat in (1, 2)
        for name in _PERMANENTS
    ]
    cards += [{"card": name, "seat": 1, "zone": "hand"} for name in _SPELLS]
    board = {"players": 2, "opens": "main", "cards": cards, "steps": [], "choices": []}
    return "1." + base64.urlsafe_b64encode(
        zlib.compress(json.dumps(board).encode())
    ).decode().rstrip("=")


def _cpu_seconds(browser: Browser) -> float:
    """Of all its processes. Other work on the machine changes this less than the clock."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(process["cpuTime"] for process in processes)


def time_board(site: Path) -> None:
    with open_server(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 780})
        start, cpu = time.perf_counter(), _cpu_seconds(browser)
        page.goto(f"http://{HOST}:{server.server_port}/en/board.html#{_link()}")
        page.wait_for_selector(".piece")
        shown = time.perf_counter() - start
        page.wait_for_selector('main[aria-busy="false"]', timeout=300_000)
        answered, cpu = time.perf_counter() - start, _cpu_seconds(browser) - cpu
        print(
            f"Board: cards in {shown:.1f} s, first answer in {answered:.1f} s ({cpu:.1f} s of CPU)"
        )
        clock, work = [], []
        for spell in _SPELLS:
            page.locator(".piece > button", has_text=spell).click()
            for button in (".moves button", ".options button:last-child", "#resolve"):
                cpu = _cpu_seconds(browser)
                clock.append(page.evaluate(_TIMED_TAP, button))
                work.append(1000 * (_cpu_seconds(browser) - cpu))
        print(f"{len(clock)} moves: {spread(clock)}\ntheir CPU: {spread(work)}")
        server.shutdown()


if __name__ == "__main__":
    time_board(Path(sys.argv[1]))
