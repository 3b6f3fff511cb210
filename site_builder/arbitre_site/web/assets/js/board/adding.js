// Putting cards on the board, by name or by description.
import { complete } from "../cards/completion.js";
import { loadCard } from "../cards/data.js";
import { watchNameBox } from "../cards/name-box.js";
import { loadNames } from "../cards/names.js";
import { byId, fieldOf, fill } from "../dom.js";
import { t } from "../strings.js";
import { usualZone } from "./board.js";

/** @import { Entry } from "./board.js" */

/** @param {string} id */
const formOf = (id) => /** @type {HTMLFormElement} */ (byId(id));

/** An address may hold any name, but a guess is never played. @param {string} name */
export async function cardCalled(name) {
  const own = await loadCard(name);
  const meant = own ? undefined : complete(await loadNames(), name).sure;
  return meant ? loadCard(meant.card) : own;
}

/** @param {HTMLFormElement} form @returns {Omit<Entry, "seat" | "zone">} */
function described(form) {
  const [name, type, cost, text, size] = ["name", "type", "cost", "text", "size"].map((field) =>
    fieldOf(form, field).value.trim(),
  );
  const numbers = size ? size.split("/").map(Number) : [];
  const single = /battle/i.test(type) ? "defense" : "loyalty";
  return {
    name: name.replaceAll("#", ""),
    type,
    ...(cost && { cost }),
    ...(text && { text }),
    ...(numbers.length === 2 && { size: numbers }),
    ...(numbers.length === 1 && { [single]: numbers[0] }),
  };
}

/** @param {(entry: Entry) => void} add */
export function watchAdding(add) {
  const place = formOf("place");
  /** @param {Omit<Entry, "seat" | "zone">} card @param {string} type */
  function put(card, type) {
    const [seat, zone] = [fieldOf(place, "seat").value, fieldOf(place, "zone").value];
    add({ ...card, seat: Number(seat), zone: zone || usualZone(type) });
  }
  const describing = formOf("describing");
  describing.addEventListener("input", () => {
    fieldOf(describing, "size").required = /\bcreature\b/i.test(fieldOf(describing, "type").value);
  });
  describing.addEventListener("submit", (event) => {
    event.preventDefault();
    const card = described(describing);
    put(card, card.type ?? "");
    describing.reset();
    describing.closest("details")?.removeAttribute("open");
  });
  if (!document.getElementById("card-form")) return;
  watchNameBox(formOf("card-form"), async (name) => {
    const card = await loadCard(name).catch(() => undefined);
    fill(byId("status"), !card && t("frame.not-loaded"));
    if (card) put({ card: name }, card.faces[0].type);
  });
}
