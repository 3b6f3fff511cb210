"""Time the project's labelled queries in Chromium: `browser LIBRARY`."""

import gzip
import shutil
import sys
from importlib.resources import files
from pathlib import Path
from statistics import median

from playwright.sync_api import Route, sync_playwright
from score_search import labelled

from arbitre import open_graph
from arbitre.search.export import browser_files

_QUERIES = Path(__file__).parents[2] / "tests/data/queries.tsv"
_IN_THE_PAGE = """async ([queries, options]) => {
  const start = performance.now();
  const { openSearch } = await import("/js/index.js");
  const { search } = openSearch(new URL("/search/", location));
  await search("", options);
  const times = [performance.now() - start];
  for (const query of queries) {
    const before = performance.now();
    await search(query, options);
    times.push(performance.now() - before);
  }
  return times;
}"""


def spread(milliseconds: list[float]) -> str:
    ordered = sorted(milliseconds)
    high = ordered[len(ordered) * 95 // 100]
    return f"median {median(ordered):.0f} ms, 95th centile {high:.0f} ms, most {ordered[-1]:.0f} ms"


def time_browser(library: Path, queries: list[str]) -> None:
    served = {f"search/{name}": data for name, data in browser_files(open_graph(library))}
    for script in files("arbitre_site.web").joinpath("assets/js/search").iterdir():
        served[f"js/{script.name}"] = script.read_bytes()
    loaded: list[bytes] = []

    def answer(route: Route) -> None:
        name = route.request.url.removeprefix("http://localhost/")
        loaded.append(served.get(name, b""))
        kind = "text/javascript" if name.endswith(".js") else "text/html"
        route.fulfill(body=loaded[-1], content_type=kind)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for label, options in (("latest", {}), ("history", {"history": True})):
            page = browser.new_page()
            page.route("**/*", answer)
            page.goto("http://localhost/")
            opening, *times = page.evaluate(_IN_THE_PAGE, [queries, options])
            size = sum(len(gzip.compress(data, 6)) for data in loaded) / 1000
            print(f"Browser, {label}: {size:.0f} KB gzipped, opens in {opening:.0f} ms")
            print(f"  a query: {spread(times)}")
            loaded.clear()


if __name__ == "__main__":
    time_browser(Path(sys.argv[1]), [row["query"] for row in labelled(_QUERIES)])
