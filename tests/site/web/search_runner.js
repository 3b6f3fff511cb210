// Answers the searches on standard input from an exported folder: `node search_runner.js FOLDER`.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { openSearch } from "../../../site_builder/arbitre_site/web/assets/js/search/index.js";

// Node's own fetch does not read files.
globalThis.fetch = async (url) => new Response(readFileSync(url));

const { search } = openSearch(pathToFileURL(process.argv[2]));
const answers = [];
for (const [query, options] of JSON.parse(readFileSync(0, "utf8"))) {
  answers.push(await search(query, options));
}
console.log(JSON.stringify(answers));
