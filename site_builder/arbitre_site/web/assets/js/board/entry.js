// The fields that say how a card starts. Changing one plays the board again from its start.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { bare, rearrange, seatsOf, ZONES } from "./board.js";
import { counter, menu, tick } from "./fields.js";
import { facesOf, printedPieces, seatName } from "./view.js";

/** @import { Entry } from "./board.js" */
/** @import { Scene } from "./view.js" */

const COUNTERS = ["+1/+1", "-1/-1", "loyalty"];
const NAMED_COUNTER = /\b(?:an?|two|three|four|five|ten|X|each|no|more) ([\w+/-]+) counters?\b/g;
const OF_A_PERMANENT =
  "tapped attached counters damage controller transformed flipped face_down level solved token";
const OFF_THE_BATTLEFIELD = Object.fromEntries(
  OF_A_PERMANENT.split(" ").map((key) => [key, undefined]),
);
const FACE_DOWN = ["morph", "manifest", "disguise", "cloak"];
/** By layout. @type {Record<string, "transformed" | "flipped">} */
const OTHER_FACE = { transform: "transformed", modal_dfc: "transformed", flip: "flipped" };

/** @param {string} kind */
const counterName = (kind) => (kind === "loyalty" ? t("board.loyalty") : kind);

/** @param {Scene} scene @returns {[number, string][]} */
const seatOptions = (scene) => seatsOf(scene.board).map((seat) => [seat, seatName(scene, seat)]);

/** The usual kinds, and those that the board's cards speak of. @param {Scene} scene */
function counterKinds({ board, cards }) {
  const faces = board.cards.flatMap((entry) => facesOf(entry, cards));
  const named = faces.flatMap(({ text }) =>
    [...text.matchAll(NAMED_COUNTER)].map(([, kind]) => kind),
  );
  return [...new Set([...COUNTERS, ...named])];
}

/** The places of the cards whose order counts beside this one's. @param {Entry[]} cards @param {Entry} entry */
export const placesAround = (cards, entry) =>
  [...cards.keys()].filter(
    (i) =>
      cards[i].zone === entry.zone &&
      (entry.zone === "battlefield" || cards[i].seat === entry.seat),
  );

/** @param {Scene} scene @param {number} place */
function order({ board, edit }, place) {
  const entry = board.cards[place];
  const around = placesAround(board.cards, entry);
  if (around.length < 2 || !["battlefield", "library"].includes(entry.zone)) return false;
  const rank = around.indexOf(place);
  /** @param {string} way @param {number} [other] */
  const swap = (way, other) => {
    const onclick = () =>
      other === undefined ||
      edit((next) =>
        rearrange(next, next.cards.with(place, next.cards[other]).with(other, next.cards[place])),
      );
    return h(
      "button",
      { id: way, disabled: other === undefined, onclick },
      t(`board.${entry.zone}-${way}`),
    );
  };
  return h(
    "div",
    { class: "field whole" },
    h("span", {}, t(`board.${entry.zone}-rank`, { rank: rank + 1, all: around.length })),
    h("span", { class: "pair" }, swap("before", around[rank - 1]), swap("after", around[rank + 1])),
  );
}

/** @param {Scene} scene @param {number} place @param {(values: Partial<Entry>) => void} set */
function faceFields({ board, cards }, place, set) {
  const entry = board.cards[place];
  const other = OTHER_FACE[cards[entry.card ?? ""]?.layout];
  /** @type {[string, string][]} */
  const ways = FACE_DOWN.map((way) => [way, t(`board.${way}`)]);
  const isClass = /\bClass\b/.test(facesOf(entry, cards)[0].type);
  return [
    other && tick("other-face", t("board.other-face"), entry[other], (is) => set({ [other]: is })),
    menu("face-down", t("board.face-down"), [["", "—"], ...ways], entry.face_down, (way) =>
      set({ face_down: way || undefined }),
    ),
    isClass &&
      counter("level", t("board.level"), entry.level ?? 1, (n) =>
        set({ level: Math.min(3, n || 1) }),
      ),
  ];
}

/** @param {Scene} scene @param {number} place @param {(values: Partial<Entry>) => void} set */
function onTheBattlefield(scene, place, set) {
  const { board, cards } = scene;
  const { tapped, summoning_sick, attached, counters = {}, damage = 0 } = board.cards[place];
  const [{ type, stats }] = facesOf(board.cards[place], cards);
  /** @type {[string | number, string][]} */
  const hosts = [["", "—"]];
  for (const piece of printedPieces(board, cards))
    if (piece.zone === "battlefield" && piece.entry !== place)
      hosts.push([bare(piece.label), piece.name]);
  if (/Aura/i.test(type)) hosts.push(...seatOptions(scene));
  /** @param {string} kind @param {number} count */
  const setCount = (kind, count) => set({ counters: { ...counters, [kind]: count } });
  const kinds = counterKinds(scene).filter((kind) => !(kind in counters));
  const { seat, controller = seat } = board.cards[place];
  return [
    menu("controller", t("board.controller"), seatOptions(scene), controller, (other) =>
      set({ controller: Number(other) === seat ? undefined : Number(other) }),
    ),
    /Aura|Equipment|Fortification/i.test(type) &&
      menu("host", t("board.host"), hosts, attached, (host) =>
        set({ attached: hosts.find(([each]) => String(each) === host)?.[0] || undefined }),
      ),
    menu(
      "kind",
      t("board.add-counter"),
      [
        ["", "—"],
        ...kinds.map((kind) => /** @type {[string, string]} */ ([kind, counterName(kind)])),
      ],
      "",
      (kind) => setCount(kind, (kind === "loyalty" && Number(stats)) || 1),
    ),
    ...Object.entries(counters).map(([kind, count], i) =>
      counter(`counters-${i}`, t("board.counters", { kind: counterName(kind) }), count, (n) =>
        setCount(kind, n),
      ),
    ),
    /Creature/i.test(type) &&
      counter("damage", t("board.damage"), damage, (n) => set({ damage: n })),
    tick("tapped", t("board.tapped"), tapped, (is) => set({ tapped: is })),
    tick("sick", t("board.sick"), summoning_sick, (is) => set({ summoning_sick: is })),
    tick("token", t("board.token"), board.cards[place].token, (is) => set({ token: is })),
    ...faceFields(scene, place, set),
  ];
}

/** @param {Scene} scene @param {number} place In the board's cards. */
export function entryFields(scene, place) {
  const { board, edit } = scene;
  const entry = board.cards[place];
  /** @param {Partial<Entry>} values */
  const set = (values) => edit((next) => Object.assign(next.cards[place], values));
  const remove = () => edit((next) => rearrange(next, next.cards.toSpliced(place, 1)));
  return h(
    "div",
    { class: "fields" },
    order(scene, place),
    menu("owner", t("board.whose"), seatOptions(scene), entry.seat, (seat) =>
      set({ seat: Number(seat) }),
    ),
    menu(
      "zone",
      t("board.zone"),
      ZONES.map((zone) => [zone, t(`board.${zone}`)]),
      entry.zone,
      (zone) => set({ zone, ...OFF_THE_BATTLEFIELD }),
    ),
    entry.zone === "battlefield" && onTheBattlefield(scene, place, set),
    board.variant === "commander" &&
      tick("commander", t("board.is-commander"), entry.commander, (is) =>
        set({ commander: is, times_cast: undefined }),
      ),
    entry.commander &&
      counter("casts", t("board.casts"), entry.times_cast ?? 0, (n) => set({ times_cast: n })),
    h("button", { id: "remove", class: "whole", onclick: remove }, t("board.remove")),
  );
}
