// Labelled fields that act as soon as they change. An id keeps the focus through a redraw.
import { h } from "../dom.js";
import { t } from "../strings.js";

/**
 * @param {string} id @param {string} label @param {[string | number, string][]} options
 * @param {string | number | undefined} chosen @param {(value: string) => void} [onChoice]
 */
export function menu(id, label, options, chosen, onChoice) {
  const items = options.map(([value, text]) =>
    h("option", { value: String(value), selected: value === chosen }, text),
  );
  const select = h("select", { id, onchange: () => onChoice?.(select.value) }, items);
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/** @param {string} id @param {string} label @param {boolean | undefined} checked @param {(checked: boolean) => void} [onChoice] */
export function tick(id, label, checked, onChoice) {
  const box = h("input", {
    id,
    type: "checkbox",
    checked,
    onchange: () => onChoice?.(box.checked),
  });
  return h("label", { class: "tick" }, box, h("span", {}, label));
}

/** @param {string} id @param {string} label @param {number} count @param {(count: number) => void} onChoice */
export function counter(id, label, count, onChoice) {
  /** @param {number} wanted */
  const set = (wanted) => onChoice(Math.max(0, Math.min(999, Math.round(wanted) || 0)));
  const numeric = { type: "number", inputmode: "numeric", min: "0", max: "999" };
  const field = h("input", { id, ...numeric, value: String(count), "aria-label": label });
  field.addEventListener("change", () => set(field.valueAsNumber));
  /** @param {string} name @param {string} sign @param {number} by */
  const button = (name, sign, by) => {
    const onclick = () => {
      field.stepUp(by);
      set(field.valueAsNumber);
    };
    const said = t(`board.${name}`, { what: label });
    return h("button", { id: `${id}-${name}`, "aria-label": said, onclick }, sign);
  };
  const buttons = h(
    "span",
    { class: "count" },
    button("fewer", "−", -1),
    field,
    button("more", "+", 1),
  );
  return h("div", { class: "field" }, h("span", {}, label), buttons);
}
