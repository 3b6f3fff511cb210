// Runs the Python engine through Pyodide, away from the page so that a long replay never blocks it.

const LONGEST_START = 120_000;
const BETWEEN_REPORTS = 300;
const PYODIDE_BYTES = 14e6;
/** Rough shares of the wait. What remains is Python reading the engine. */
const [DOWNLOADED, STARTED] = [0.5, 0.7];

/** @type {((request: string) => string) | undefined} */
let answer;

let reported = 0;

/** @param {import("./python.js").Progress} progress */
function report(progress) {
  if (performance.now() - reported < BETWEEN_REPORTS) return;
  reported = performance.now();
  postMessage(progress);
}

/** @param {string | URL} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** Pyodide waits for ever on a file that does not come, so each is tried here first. @param {string[]} files */
async function download(files) {
  let received = 0;
  /** @param {string} file */
  async function read(file) {
    const reader = (await fetched(file)).body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      report({ loading: DOWNLOADED * Math.min(1, received / PYODIDE_BYTES) });
    }
  }
  await Promise.all(files.map(read));
}

/** @param {{files: string[], module: string, language: string}} where Pyodide's module comes first. */
async function start({ files, module, language }) {
  await download(files);
  postMessage({ loading: DOWNLOADED });
  const archive = await (await fetched(new URL("../../engine.zip", import.meta.url))).arrayBuffer();
  const { loadPyodide } = await import(files[0]);
  const python = await Promise.race([
    loadPyodide({ indexURL: new URL(".", files[0]).href }),
    new Promise((_, reject) => setTimeout(reject, LONGEST_START, new Error("Pyodide hangs"))),
  ]);
  python.unpackArchive(archive, "zip");
  postMessage({ loading: STARTED });
  const { answerer } = python.pyimport(`arbitre_site.browser.${module}`);
  return answerer(language, (/** @type {number} */ working) => report({ working }));
}

addEventListener("message", async ({ data }) => {
  try {
    reported = performance.now();
    if (answer) return postMessage({ reply: JSON.parse(answer(JSON.stringify(data))) });
    answer = await start(data);
    postMessage({ reply: {} });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
