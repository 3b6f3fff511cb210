// Leads from a host's answer for a missing address to the site's own page about it.
// Hosts send a `404.html` for that, and some take the nearest one, which is section 404.
(() => {
  const path = location.pathname;
  const folder = /^.*?\/(en|fr)\//.exec(path)?.[0];
  if (!folder || /\/(en|fr)\/(404|not-found)(\.html)?$/.test(path)) return;
  document.documentElement.hidden = true;
  location.replace(`${location.origin}${folder}not-found.html`);
})();
