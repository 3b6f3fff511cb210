"""Time the board's moves in Chromium: `board SITE`, for a site built with cards and Pyodide."""

import base64
import json
import shutil
import sys
import threading
import time
import zlib
from pathlib import Path

from playwright.sync_api import sync_playwright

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


def time_board(site: Path) -> None:
    with open_server(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(f"http://{HOST}:{server.server_port}/en/board.html#{_link()}")
        page.wait_for_selector(".piece")
        shown = time.perf_counter() - start
        page.wait_for_selector('main[aria-busy="false"]', timeout=300_000)
        print(
            f"Board: cards shown in {shown:.1f} s, answered in {time.perf_counter() - start:.1f} s"
        )
        times = []
        for spell in _SPELLS:
            page.locator(".piece > button", has_text=spell).click()
            for button in (".moves button", ".options button:last-child", "#resolve"):
                times.append(page.evaluate(_TIMED_TAP, button))
        print(f"{len(times)} moves: {spread(times)}")
        server.shutdown()


if __name__ == "__main__":
    time_board(Path(sys.argv[1]))
