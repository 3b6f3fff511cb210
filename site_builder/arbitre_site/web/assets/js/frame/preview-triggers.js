// The gestures that open and close a preview. Its code loads on the first of them.

const HOVER_DELAY = 300;
/** @type {Promise<typeof import("./preview.js")> | undefined} */
let loading;
let timer = 0;
let pointer = "";

/** @param {Element} element @returns {HTMLAnchorElement | null} */
const previewed = (element) => element.closest("a[data-rule], a[data-term]");

/** @param {HTMLAnchorElement} link @param {boolean} pinned */
function show(link, pinned) {
  loading ??= import("./preview.js");
  loading
    .then(({ showPreview }) => showPreview(link, pinned))
    .catch(() => pinned && location.assign(link.href));
}

export function watchPreviews() {
  document.addEventListener("pointerdown", (event) => {
    pointer = event.pointerType;
  });
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "mouse" || !(target instanceof Element)) return;
    const link = !target.closest(".preview") && previewed(target);
    clearTimeout(timer);
    timer = setTimeout(async () => {
      (await loading)?.leavePreview(target, false);
      if (link) show(link, false);
    }, HOVER_DELAY);
  });
  document.addEventListener("click", async (event) => {
    const { target } = event;
    if (!(target instanceof Element)) return;
    // A phone cannot hover over a mark to read what it means.
    const explained = target.closest("main :is(abbr, span)[title]");
    if (explained instanceof HTMLElement) {
      event.preventDefault();
      (await import("./toast.js")).announce(explained.title);
      return;
    }
    const link = previewed(target);
    // A mouse has had its preview by hovering, so its click follows the link.
    const byMouse = event.detail > 0 && pointer === "mouse";
    clearTimeout(timer);
    if (link && !byMouse && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      show(link, true);
    } else if (link) (await loading)?.hidePreview();
    else (await loading)?.leavePreview(target, true);
  });
  document.addEventListener("keydown", async ({ key }) => {
    if (key === "Escape") (await loading)?.hidePreview(true);
  });
}
