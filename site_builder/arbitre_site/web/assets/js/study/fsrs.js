// FSRS-6 with its default weights, a 90% target and no fuzz.

const W = [
  0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
  0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];
export const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;
export const [AGAIN, HARD, GOOD, EASY] = [1, 2, 3, 4];
const LEARNING = [MINUTE, 10 * MINUTE];
const RELEARNING = [10 * MINUTE];
const FACTOR = 0.9 ** (-1 / W[20]) - 1;

/** @typedef {[time: number, grade: number]} Review */
/** @typedef {{stability: number, difficulty: number, last: number, due: number, steps: number[], step: number}} Memory `steps` is empty once the card is learned. */

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {number} grade */
const firstDifficulty = (grade) => W[4] - Math.exp(W[5] * (grade - 1)) + 1;

/** @param {Memory} memory @param {number} days @param {number} grade */
function nextStability({ stability: s, difficulty: d }, days, grade) {
  if (days < 1) {
    const growth = Math.exp(W[17] * (grade - 3 + W[18])) * s ** -W[19];
    return s * (grade === AGAIN ? growth : Math.max(growth, 1));
  }
  const lost = 1 - (1 + (FACTOR * days) / s) ** -W[20];
  if (grade === AGAIN) {
    const relearned = W[11] * d ** -W[12] * ((s + 1) ** W[13] - 1) * Math.exp(lost * W[14]);
    return Math.min(relearned, s / Math.exp(W[17] * W[18]));
  }
  const ease = grade === HARD ? W[15] : grade === EASY ? W[16] : 1;
  return s * (1 + Math.exp(W[8]) * (11 - d) * s ** -W[9] * (Math.exp(lost * W[10]) - 1) * ease);
}

/** @param {Memory | undefined} memory @param {Review} review @returns {Memory} */
export function afterReview(memory, [time, grade]) {
  let [stability, difficulty] = [W[grade - 1], firstDifficulty(grade)];
  if (memory) {
    stability = Math.max(
      nextStability(memory, Math.floor((time - memory.last) / DAY), grade),
      0.001,
    );
    const moved = memory.difficulty - ((10 - memory.difficulty) * W[6] * (grade - 3)) / 9;
    difficulty = W[7] * firstDifficulty(EASY) + (1 - W[7]) * moved;
  }
  let { steps, step } = memory ?? { steps: LEARNING, step: 0 };
  if (grade === AGAIN) [steps, step] = [steps.length ? steps : RELEARNING, 0];
  if (grade === GOOD) step += 1;
  if (grade === EASY || step >= steps.length) [steps, step] = [[], 0];
  // At a 90% target, the interval is the stability.
  let wait = steps[step] ?? clamp(Math.round(stability), 1, 36_500) * DAY;
  if (grade === HARD && steps.length && step === 0)
    wait = (steps[0] + (steps[1] ?? 2 * steps[0])) / 2;
  return {
    stability,
    difficulty: clamp(difficulty, 1, 10),
    last: time,
    due: time + wait,
    steps,
    step,
  };
}

/** @param {Review[]} reviews Oldest first. */
export const memoryOf = (reviews) =>
  reviews.reduce(afterReview, /** @type {Memory | undefined} */ (undefined));
