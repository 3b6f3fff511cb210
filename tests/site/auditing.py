"""What axe finds wrong with the page on show."""

from tests.needs import ROOT, need

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Long lists repeat a few patterns, which axe takes minutes to confirm. An item is taken out for the
# audit, then put back, if every kind of element in it has been seen twice in the same place.
AUDIT = """async () => {
  const sideways = document.documentElement.scrollWidth > innerWidth;
  const held = [...document.querySelectorAll(":target, :checked, :focus")];
  const [seen, out] = [new Map(), []];
  const isNew = (element, above) => {
    const filled = [...element.attributes].map(({ name, value }) => name + !value);
    const looks = ["class", "lang", "role", "data-symbol"].map((n) => element.getAttribute(n));
    const place = `${above} > ${element.tagName} ${looks} ${filled} ${!element.textContent.trim()}`;
    const count = (seen.get(place) ?? 0) + 1;
    seen.set(place, count);
    const repeats = [...element.children].filter((child) => !isNew(child, place));
    if (element.children.length > 8) out.push(...repeats);
    return count <= 2 || held.includes(element) || repeats.length < element.children.length;
  };
  isNew(document.body, "");
  const places = out.map(() => new Comment());
  out.forEach((element, i) => element.replaceWith(places[i]));
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  out.forEach((element, i) => places[i].replaceWith(element));
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  return sideways ? [...found, "sideways"] : found;
}"""


def faults(page):
    """Each kind of axe violation with its first case, and "sideways" if the page scrolls so."""
    need(AXE.is_file(), "axe-core is not installed: run `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(AUDIT)
