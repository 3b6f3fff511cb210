"""What axe finds wrong with the page on show."""

from tests.needs import ROOT, need

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Long lists repeat a few patterns, which axe takes minutes to confirm. Among the children of an
# element, all but the first two of each shape are taken out for the audit, then put back.
AUDIT = """async () => {
  const sideways = document.documentElement.scrollWidth > innerWidth;
  const held = [...document.querySelectorAll(":target, :checked, :focus")];
  const out = [];
  const thin = (element) => {
    const seen = new Map();
    for (const child of [...element.children]) {
      const shape = thin(child);
      seen.set(shape, (seen.get(shape) ?? 0) + 1);
      if (seen.get(shape) > 2 && !held.some((each) => child.contains(each))) out.push(child);
    }
    const filled = [...element.attributes].map(({ name, value }) => name + !value);
    const looks = ["class", "lang", "role", "data-symbol"].map((n) => element.getAttribute(n));
    const isBlank = !element.textContent.trim();
    return `${element.tagName} ${looks} ${filled} ${isBlank} (${[...seen.keys()].sort()})`;
  };
  thin(document.querySelector("main"));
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
