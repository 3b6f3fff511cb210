// How a candidate did on each card the last time, in a round or in a paper.
import { cardNamed } from "./deck.js";
import { AGAIN } from "./fsrs.js";
import { allSittings } from "./sittings.js";

/** A round asks a missed card again until it is known, so the day's first answer is the one that tells. @param {number[][]} reviews */
function inRounds(reviews) {
  const dawn = new Date(reviews[reviews.length - 1][0]).setHours(0, 0, 0, 0);
  const [time, grade] = reviews.find(([when]) => when >= dawn) ?? reviews[0];
  return { time, isRight: grade !== AGAIN };
}

/** @param {import("./queue.js").Standing} standing @returns {import("./strengths.js").Try[]} */
export function latestTries(standing) {
  const studied = [...standing].map(([card, { kept }]) => ({ card, ...inRounds(kept.reviews) }));
  const sat = allSittings().flatMap(({ sitting: { over, ends, handed, picked } }) =>
    Object.entries(over ? picked : {}).flatMap(([id, options]) => {
      const [card, isRight] = [cardNamed(id), options.every((option, i) => option === i)];
      return card && options.length ? [{ card, time: handed ?? ends, isRight }] : [];
    }),
  );
  const oldestFirst = [...studied, ...sat].sort((a, b) => a.time - b.time);
  return [...new Map(oldestFirst.map((each) => [each.card, each])).values()];
}
