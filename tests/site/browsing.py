"""A built site on loopback, and a visitor who notices whatever goes wrong on it."""

import threading
from contextlib import contextmanager
from functools import partial
from urllib.parse import urlsplit

from playwright.sync_api import expect

from arbitre_site.build.serving import HOST, open_server
from tests.site.hosts import Caching

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=30_000)


@contextmanager
def served(folder, port=0, *, cached=True, host=None):
    """The address of a site. Its parent is what is served, so every test is under a sub-path.

    A page costs half as much when the browser may cache its assets. A test that stops the server
    or changes the site must forbid that, or the cache could answer for a missing file.
    `host` is a class of `tests.site.hosts`.
    """
    with open_server(folder.parent, port) as server:
        plain, habits = server.RequestHandlerClass, filter(None, [host, cached and Caching])
        handler = type("Handler", (*habits, plain.func), {})
        server.RequestHandlerClass = partial(handler, **plain.keywords)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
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
        self.context.on("request", self._on_request)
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

    def forgive(self, *expected):
        """Forget the problems that mention one of these, which the test has caused."""
        self.problems[:] = [p for p in self.problems if not any(word in p for word in expected)]

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        # The pages' policy does the refusing: a route would turn the browser's cache off.
        if request.url.startswith("http") and urlsplit(request.url).hostname != HOST:
            self.problems.append(f"request to {request.url}")
