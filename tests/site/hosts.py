"""How static hosts differ from the local server. Each is mixed into its request handler."""

import time
from pathlib import Path
from urllib.parse import urlsplit


class Caching:
    """Lets the browser keep files, which halves the cost of a page."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_header(self, name, value):
        super().send_header(name, "max-age=600" if name == "Cache-Control" else value)


class SlowStrings:
    """Sends the site's words after the modules that need them, as a weak signal can."""

    def do_GET(self):
        if "/strings-" in self.path:
            time.sleep(0.3)
        super().do_GET()


class StrippingHtml:
    """As Cloudflare Pages: redirects away `.html`, and sends the nearest `404.html` for a miss."""

    def do_GET(self):
        address = urlsplit(self.path)
        file = Path(self.translate_path(address.path))
        nearest = next(filter(Path.is_file, (up / "404.html" for up in file.parents)), None)
        if file.suffix == ".html" and file.is_file():
            stripped = address.path.removesuffix("index.html").removesuffix(".html")
            self.send_response(308)
            self.send_header("Location", address._replace(path=stripped).geturl())
            self.send_header("Content-Length", "0")
            self.end_headers()
        elif file.exists():
            super().do_GET()
        elif Path(f"{file}.html").is_file():
            self.path = f"{address.path}.html"
            super().do_GET()
        elif not nearest:
            self.send_error(404)
        else:
            self.send_response(404)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(nearest.stat().st_size))
            self.end_headers()
            self.wfile.write(nearest.read_bytes())
