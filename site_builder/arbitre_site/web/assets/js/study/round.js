// A round of cards, each stored as soon as it is graded.
import { ask, onKey } from "./asking.js";
import { faceOf, textOf } from "./deck.js";
import { afterReview, DAY, MINUTE } from "./fsrs.js";
import { diffElement } from "./news.js";
import { Question } from "./question.js";
import { standingOf } from "./queue.js";

/**
 * Resolves to the number of answers, when the queue is empty or the candidate stops.
 * @param {HTMLElement} stage @param {import("./deck.js").Card[]} queue @param {import("./progress.js").Progress} progress
 */
export async function playRound(stage, queue, progress) {
  const listening = new AbortController();
  document.addEventListener("keydown", (event) => onKey(stage, event), listening);
  let answers = 0;
  try {
    for (let card = queue.shift(); card; card = queue.shift()) {
      const { kept, memory } = standingOf(progress.cards.values()).standing.get(card) ?? {};
      const text = await textOf(card);
      const learned = kept && kept.wording !== card.wording ? kept.text : "";
      const question = new Question(card, await faceOf(card), String(Math.random()));
      const grade = await ask(
        stage,
        question,
        queue.length + 1,
        memory,
        learned && diffElement(learned, text),
      );
      if (!grade) break;
      const { id, ids, wording, key } = card;
      const seen = Date.now();
      await progress.add([
        { id, aliases: ids.slice(1), reviews: [[seen, grade]], wording, text, key, seen },
      ]);
      const wait = afterReview(memory, [seen, grade]).due - seen;
      if (wait < DAY) queue.splice(wait <= MINUTE ? 4 : queue.length, 0, card);
      answers++;
    }
  } finally {
    listening.abort();
  }
  return answers;
}
