// The moves that belong to no one card: resolving, attacking, blocking and going to a step.
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { menu, tick } from "./fields.js";
import { lastStep } from "./view.js";

/** @import { Step } from "./board.js" */
/** @import { Moment, Piece, Scene } from "./view.js" */

const NEXT_TURN = ["upkeep", "draw", "main"];

/** @param {Scene} scene @param {string} type */
const permanents = ({ pieces }, type) =>
  pieces.filter((piece) => piece.zone === "battlefield" && piece.types.includes(type));

/**
 * Each creature is given one of the aims, or none. One that can block several may have more.
 * @param {Scene} scene @param {"attack" | "block"} action @param {Piece[]} creatures
 * @param {[string | number, string][]} aims
 */
function declare({ play }, action, creatures, aims) {
  /** @type {Record<string, string | number | (string | number)[]>} */
  const plan = {};
  const rows = creatures.flatMap(({ label, name, size, blocksSeveral }, i) => {
    /** @param {string | number | (string | number)[]} [aim] */
    const give = (aim) => (aim ? Object.assign(plan, { [label]: aim }) : delete plan[label]);
    /** @type {Set<string | number>} */
    const ticked = new Set();
    if (blocksSeveral && action === "block")
      return aims.map(([aim, called], j) =>
        tick(`aim-${i}-${j}`, `${name} ${size} → ${called}`, false, (is) => {
          ticked[is ? "add" : "delete"](aim);
          give(ticked.size ? [...ticked] : "");
        }),
      );
    if (aims.length === 1)
      return tick(`aim-${i}`, `${name} ${size} → ${aims[0][1]}`, false, (is) =>
        give(is ? aims[0][0] : ""),
      );
    return menu(
      `aim-${i}`,
      `${name} ${size}`,
      [["", t(`board.no-${action}`)], ...aims],
      "",
      (value) => give(aims.find(([each]) => String(each) === value)?.[0]),
    );
  });
  function onclick() {
    dialog.close();
    play({ [action]: plan });
  }
  const confirm = h("button", { id: "declare", class: "primary", onclick }, t("board.declare"));
  const dialog = openDialog(
    t(`board.${action}-title`),
    h("div", { class: "declaring" }, rows, confirm),
  );
}

/** @param {Scene} scene @param {Moment} moment */
function attack(scene, { active, seats }) {
  /** @type {[string | number, string][]} */
  const aims = [];
  for (const [i, [name, , , inGame]] of seats.entries())
    if (inGame && i + 1 !== active) aims.push([i + 1, name]);
  const walkers = permanents(scene, "planeswalker").filter(({ seat }) => seat !== active);
  for (const { label, name } of [...walkers, ...permanents(scene, "battle")])
    aims.push([label, name]);
  declare(
    scene,
    "attack",
    permanents(scene, "creature").filter(({ seat }) => seat === active),
    aims,
  );
}

/** @param {Scene} scene @param {Moment} moment */
function block(scene, { active }) {
  const creatures = permanents(scene, "creature");
  const attackers = creatures.filter((piece) => piece.attacks);
  declare(
    scene,
    "block",
    creatures.filter(({ seat }) => seat !== active),
    attackers.map(({ label, name }) => [label, name]),
  );
}

/** @param {Scene} scene @param {Moment} moment */
function goTo({ play }, { upcoming, turn }) {
  /** @param {string} name @param {Step} step */
  const button = (name, step) => {
    const onclick = () => {
      dialog.close();
      play({ go_to: name, ...step });
    };
    return h("button", { onclick }, t(`board.step-${name}`));
  };
  const dialog = openDialog(
    t("board.go-to-title"),
    h(
      "div",
      { class: "options" },
      upcoming.map((name) => button(name, {})),
    ),
    h("h3", {}, t("board.next-turn")),
    h(
      "div",
      { class: "options" },
      NEXT_TURN.map((name) => button(name, { turn: turn + 1 })),
    ),
  );
}

/** The likeliest comes first. @param {Scene} scene @param {Moment} moment @returns {[string, () => void][]} */
function likelyMoves(scene, moment) {
  const { stack, upcoming, active } = moment;
  const isCombat = scene.pieces.some((piece) => piece.attacks);
  const hasCreature = permanents(scene, "creature").some(({ seat }) => seat === active);
  /** @type {[unknown, string, () => void][]} */
  const moves = [
    [stack.length, "resolve", () => scene.play({ resolve: "top" })],
    [stack.length > 1, "resolve-all", () => scene.play({ resolve: "all" })],
    [
      !stack.length && hasCreature && upcoming.includes("declare-attackers"),
      "attack",
      () => attack(scene, moment),
    ],
    [
      !stack.length && isCombat && upcoming.includes("declare-blockers"),
      "block",
      () => block(scene, moment),
    ],
    [
      !stack.length && isCombat && upcoming.includes("combat-damage"),
      "fight",
      () => scene.play({ go_to: "combat-damage" }),
    ],
    [active, "go-to", () => goTo(scene, moment)],
  ];
  return moves.filter(([applies]) => applies).map(([, name, act]) => [name, act]);
}

/** @param {Scene} scene */
export function moveButtons(scene) {
  const { view, at, moment, show } = scene;
  if (view && at < lastStep(view))
    return [
      h(
        "button",
        { id: "next", class: "primary", onclick: () => show(at + 1) },
        `${t("scenario.after")} →`,
      ),
    ];
  if (!moment || view?.halt?.question) return [];
  return likelyMoves(scene, moment).map(([name, onclick], i) =>
    h(
      "button",
      { id: name, class: i === 0 && name !== "go-to" && "primary", onclick },
      t(`board.${name}`),
    ),
  );
}
