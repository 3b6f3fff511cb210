// The form that describes a new game.
import { byId, fieldOf } from "../dom.js";
import { t } from "../strings.js";

const PROSE = "melee-prose";
/** A number of players that each variant accepts. @type {Record<string, number>} */
const USUAL_PLAYERS = {
  "grand-melee": 16,
  emperor: 6,
  "alternating-teams": 6,
  melee: 8,
  pentagon: 5,
  "two-player": 2,
};

const form = /** @type {HTMLFormElement} */ (byId("set-up"));
/** @param {string} name */
const field = (name) => fieldOf(form, name);
/** A spreadsheet's column ends with a line feed, and a gap in it is a seat without a name. */
const names = () =>
  field("names")
    .value.trimEnd()
    .split("\n")
    .map((name) => name.trim());

function showRelevantFields() {
  const isGrandMelee = field("variant").value === "grand-melee";
  const isProse = isGrandMelee && field("era").value === PROSE;
  const relevant = {
    teams: form.querySelector("option[data-teams]:checked") !== null,
    reduce: isProse,
    keep_last_marker: isGrandMelee && !isProse,
  };
  for (const [name, applies] of Object.entries(relevant)) {
    field(name).disabled = !applies;
    field(name).closest("label")?.toggleAttribute("hidden", !applies);
  }
}

function checkNames() {
  const [given, players] = [names(), field("players").valueAsNumber];
  const longest = Number(field("names").dataset.longest);
  const line = given.findIndex((name) => [...name].length > longest) + 1;
  let fault = line ? t("play.name-too-long", { line, count: longest }) : "";
  if (given.length > Math.max(1, players)) {
    fault = t("play.too-many-names", { names: given.length, count: players });
  }
  field("names").setCustomValidity(fault);
}

/** As `views/game_link.py` reads it. */
function describedGame() {
  /** @param {string} name @param {unknown} value */
  const given = (name, value) => (field(name).disabled ? undefined : value || undefined);
  const range = field("range").value;
  const settings = {
    variant: field("variant").value,
    players: field("players").valueAsNumber,
    range: given("range", Number(range) || range),
    teams: given("teams", field("teams").valueAsNumber),
    reduce: given("reduce", field("reduce").value),
    keep_last_marker: given("keep_last_marker", field("keep_last_marker").checked),
  };
  return { era: field("era").value, settings, names: names() };
}

/** @param {(game: object) => void} onStart */
export function watchSetUp(onStart) {
  let playersTyped = false;
  form.addEventListener("input", ({ target }) => {
    playersTyped ||= target === field("players");
    if (target === field("variant") && !playersTyped) {
      field("players").valueAsNumber = USUAL_PLAYERS[field("variant").value] ?? 4;
    }
    showRelevantFields();
    checkNames();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onStart(describedGame());
  });
  showRelevantFields();
}
