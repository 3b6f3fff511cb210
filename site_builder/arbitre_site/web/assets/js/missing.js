// Leads from a host's answer for a missing address to the site's own page about it.
// Hosts send a `404.html` for that, and some take the nearest one, which is section 404.
(async () => {
  const html = document.documentElement;
  const { origin, pathname } = location;
  if (!/^http/.test(origin) || /\/(en|fr)\/404(\.html)?$/.test(pathname)) return;
  html.hidden = true;
  // The site may stand in any folder above this address, even in one called `fr`.
  const folders = [...pathname.matchAll(/\//g)].map(
    (slash) => origin + pathname.slice(0, (slash.index ?? 0) + 1),
  );
  let root = folders.pop();
  while (root && !(await fetch(`${root}fr/manifest.json`).catch(() => null))?.ok)
    root = folders.pop();
  const inside = root ? (origin + pathname).slice(root.length) : "";
  const language = /^(en|fr)\/(?!not-found(\.html)?$)/.exec(inside)?.[1];
  if (language) return location.replace(`${root}${language}/not-found.html`);
  if (document.readyState === "loading")
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  for (const link of root ? document.querySelectorAll("a[data-path]") : []) {
    link.setAttribute("href", `${root}${link.getAttribute("data-path")}`);
    link.removeAttribute("hidden");
  }
  html.hidden = false;
})();
