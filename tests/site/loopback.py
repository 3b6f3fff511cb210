"""A server on loopback that stands in for the catalogue's addresses and the publisher's page."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from arbitre_corpus import catalogue, downloading, fetching
from arbitre_corpus.catalogue import CatalogueEntry
from tests.corpus.rulebooks import ENGLISH, as_text


def edition_of(year):
    return as_text(ENGLISH).replace("2031", str(year)).encode()


class Handler(BaseHTTPRequestHandler):
    """Gives each path's answers in turn: a body, a status, `cut`, `silent`, or a status with
    its `Retry-After`.

    While the server has a `barrier`, no request is answered until another has come.
    """

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.barrier:
            self.server.barrier.wait()
        answers = self.server.answers.get(self.path, [404])
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        if answer == "silent":
            self.rfile.read(1)
        elif isinstance(answer, tuple):
            self.send_response(answer[0])
            self.send_header("Retry-After", answer[1])
            self.end_headers()
        elif isinstance(answer, int):
            self.send_error(answer)
        else:
            self.send_response(200)
            self.send_header("Content-Length", str(999 if answer == "cut" else len(answer)))
            self.end_headers()
            self.wfile.write(b"100.1. Half" if answer == "cut" else answer)

    def log_message(self, *_):
        pass


@contextmanager
def serving(monkeypatch):
    """The server, with a catalogue of the two editions that it has: 2030 (OLD) and 2031 (NEW)."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.asked, server.barrier = [], None
        server.answers = {f"/{year}.txt": [edition_of(year)] for year in (2030, 2031)}
        server.answers["/en/rules"] = [b'<a href="/2031.txt">The rules</a>']
        entries = tuple(
            CatalogueEntry(
                f"{year}-03-05",
                code,
                "utf-8",
                hashlib.sha256(edition_of(year)).hexdigest(),
                (f"{server.url}/{year}.txt", f"{server.url}/spare/{year}.txt"),
            )
            for year, code in ((2030, "OLD"), (2031, "NEW"))
        )
        monkeypatch.setattr(catalogue, "CATALOGUE", entries)
        monkeypatch.setattr(fetching, "RULES_PAGE", f"{server.url}/en/rules")
        monkeypatch.setattr(downloading, "RETRY_PAUSES", (0, 0))
        server.waits = []
        monkeypatch.setattr(downloading, "sleep", server.waits.append)
        # A command in another process has the real catalogue: its requests end here too.
        for scheme in ("http", "https"):
            monkeypatch.setenv(f"{scheme}_proxy", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
