"""Time the longest section on a slowed phone: `time_scrolling.py SITE`."""

import shutil
import sys
import threading
from pathlib import Path

from playwright.sync_api import sync_playwright

from arbitre_site.build.serving import HOST, open_server

SLOWDOWN = 4
SCROLL = """async () => {
    const frames = [];
    for (let last = await new Promise(requestAnimationFrame); frames.length < 300; ) {
        scrollBy(0, 60);
        const now = await new Promise(requestAnimationFrame);
        frames.push(now - last);
        last = now;
    }
    return frames.sort((a, b) => a - b);
}"""


def main(site: str) -> None:
    with open_server(Path(site), 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(f"http://{HOST}:{server.server_port}/fr/702.html#702.90")
        page.wait_for_selector("html[data-ready]", state="attached")
        ready, frames = page.evaluate("performance.now()"), page.evaluate(SCROLL)
        print(f"Ready in {ready:.0f} ms; frames {frames[150]:.0f} ms, 95th {frames[285]:.0f} ms")
        server.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
