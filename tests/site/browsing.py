"""A built site on loopback, and a visitor who notices whatever goes wrong on it."""

import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from arbitre_site.serving import HOST, open_server

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=15_000)


@contextmanager
def served(folder, port=0):
    """The address of a site. Its parent is what is served, so every test is under a sub-path."""
    with open_server(folder.parent, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


class Visitor:
    """A browser profile. `problems` holds console errors and requests to other hosts."""

    def __init__(self, browser, address, **options):
        self.address, self.problems = address, []
        self.context = browser.new_context(**options)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.route(lambda url: url.startswith("http") and HOST not in url, self._refuse)
        self.page = self.context.new_page()

    def open(self, path):
        self.page.goto(self.address + path)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        return self.page

    def arrive(self, path):
        """Wait for a navigation that the page has started."""
        expect(self.page).to_have_url(self.address + path)
        return self.ready()

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _refuse(self, route):
        self.problems.append(f"request to {route.request.url}")
        route.abort()
