// Answers the searches on standard input from an exported folder: `node search_runner.js FOLDER`.
// Where the folder has a `cards.json`, they are questions.

import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ask } from "../../../site_builder/arbitre_site/web/assets/js/asking/answering.js";
import { Names } from "../../../site_builder/arbitre_site/web/assets/js/asking/table.js";
import { openSearch } from "../../../site_builder/arbitre_site/web/assets/js/search/index.js";

// Node's own fetch does not read files.
globalThis.fetch = async (url) => new Response(readFileSync(url));

const { search, latest, policy } = openSearch(pathToFileURL(process.argv[2]));
const file = `${process.argv[2]}/cards.json`;
const { table, guide, cards } = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
const known = table && { names: new Names(table), guide };

async function asked(question, options) {
  const answer = await ask(await latest(), known, async (name) => cards[name], question, {
    ...options,
    policy: await policy(),
  });
  return {
    cards: answer?.cards.map(({ card, guessedFrom }) => [card.name, guessedFrom]) ?? [],
    rulings: answer?.rulings.map(({ text }) => text) ?? [],
    hits: answer?.hits ?? (await search(question, options)),
  };
}

const answers = [];
for (const [query, options] of JSON.parse(readFileSync(0, "utf8"))) {
  answers.push(await (known ? asked : search)(query, options));
}
console.log(JSON.stringify(answers));
