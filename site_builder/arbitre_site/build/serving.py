"""Serving a built site to this machine alone."""

import errno
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from arbitre_corpus.errors import ArbitreError

HOST = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Some systems register these suffixes under types that browsers refuse.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """As a static host does, answer a missing address with the site's own page."""
        own = Path(self.directory) / "404.html"
        if code == HTTPStatus.NOT_FOUND and own.is_file():
            self.error_message_format = own.read_text("utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the address."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves a page drops its connections, which is no fault."""


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """A server bound to loopback and ready to `serve_forever`. Port 0 takes any free one."""
    try:
        return _Server((HOST, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        raise ArbitreError(
            f"Port {port} is in use or reserved: choose another with --port, or any with --port 0."
        ) from None
