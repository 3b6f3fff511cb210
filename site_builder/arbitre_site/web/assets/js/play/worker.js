// Runs the Python engine through Pyodide, away from the page so that a long replay never blocks it.

const LONGEST_START = 120_000;
const BETWEEN_REPORTS = 500;

/** @type {((request: string) => string) | undefined} */
let answer;

/** @param {string | URL} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** @param {{files: string[], language: string}} where Pyodide's files, its module first. */
async function start({ files, language }) {
  // Pyodide waits for ever on a file that does not come, so each is tried here first.
  await Promise.all(files.map(async (file) => (await fetched(file)).blob()));
  const archive = await (await fetched(new URL("../../engine.zip", import.meta.url))).arrayBuffer();
  const { loadPyodide } = await import(files[0]);
  const python = await Promise.race([
    loadPyodide({ indexURL: new URL(".", files[0]).href }),
    new Promise((_, reject) => setTimeout(reject, LONGEST_START, new Error("Pyodide hangs"))),
  ]);
  python.unpackArchive(archive, "zip");
  let reported = performance.now();
  /** @param {number} progress */
  const report = (progress) => {
    if (performance.now() - reported < BETWEEN_REPORTS) return;
    reported = performance.now();
    postMessage({ progress });
  };
  const table = python.pyimport("arbitre_site.browser.free_play").FreePlay(language, report);
  return (/** @type {string} */ request) => table.answer(request);
}

addEventListener("message", async ({ data }) => {
  try {
    if (answer) return postMessage({ reply: JSON.parse(answer(JSON.stringify(data))) });
    answer = await start(data);
    postMessage({ reply: {} });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
