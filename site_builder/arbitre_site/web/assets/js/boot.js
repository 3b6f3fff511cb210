// Runs before the first paint, so that the page neither flashes its colours nor shifts.
(() => {
  const html = document.documentElement;
  try {
    html.dataset.theme = localStorage.getItem("arbitre.theme") ?? "";
  } catch {
    // With storage blocked, the system's own choice of colours stands.
  }
  // A browser loads no module from disk. There the pages read as they do with scripts off.
  if (location.protocol === "file:") return;
  html.classList.add("js");
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const manifest = new URL(`../../${html.lang}/manifest.json`, script.src).href;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: manifest }),
  );
  // Every other module needs the strings, so they are asked for while the page still loads.
  const strings = import("./strings.js").then(({ loadStrings }) => loadStrings());
  const page = script.dataset.page;
  document.addEventListener("DOMContentLoaded", async () => {
    await strings;
    // When two imports reach one top-level `await`, WebKit runs the second too early (its bug
    // 242740). So the page's is the only `import()` of the site that may reach one.
    await Promise.all([import("./frame.js"), page && import(`./pages/${page}.js`)]);
    html.dataset.ready = "";
  });
})();
