// A Web Worker that runs Tenfold's Python. It is told what to download, and then answers calls.

/** @typedef {import("./python-runner.js").Report} Report */

const FOLDER = new URL("../python/", import.meta.url).href;

/** @type {(name: string, request: Uint8Array) => Uint8Array<ArrayBuffer>} */
let answer;

/** @param {Report} report */
function tell(report) {
  postMessage(report, { transfer: report.reply ? [report.reply.buffer] : [] });
}

/** @param {unknown} error */
function giveUp(error) {
  const said = String(error);
  tell({ failure: /memory|allocat/i.test(said) ? "memory" : "stopped", said });
}

/**
 * @param {Record<string, number>} sizes
 * @returns {Promise<Map<string, Blob>>} by address
 */
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const counter = () =>
    new TransformStream({
      transform(chunk, stream) {
        loaded += chunk.length;
        tell({ progress: loaded / total });
        stream.enqueue(chunk);
      },
    });
  const files = new Map();
  await Promise.all(
    Object.entries(sizes).map(async ([name, size]) => {
      const { ok, body } = await fetch(FOLDER + name, { cache: "no-cache" });
      const blob = ok && body && (await new Response(body.pipeThrough(counter())).blob());
      // A school's filter answers with a page of its own, and calls that a success.
      if (!blob || blob.size !== size) throw new Error(`${name} did not arrive whole`);
      files.set(FOLDER + name, blob);
    }),
  );
  return files;
}

/** @param {Record<string, number>} sizes */
async function start(sizes) {
  /** @type {Map<string, Blob>} */
  let files;
  let scripts;
  try {
    const imports = ["pyodide.js", "pyodide.asm.js"].map((name) => import(FOLDER + name));
    [files, ...scripts] = await Promise.all([download(sizes), ...imports]);
  } catch (error) {
    return tell({ failure: "download", said: String(error) });
  }
  tell({ downloaded: true });
  // Pyodide gets what has been downloaded and checked, whatever type the host gave it.
  self.fetch = async (address) =>
    new Response(files.get(String(address)), { headers: { "Content-Type": "application/wasm" } });
  // Pyodide would only log this failure, and then wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const started = instantiate(source, imports);
    started.catch(giveUp);
    return started;
  };
  const pyodide = await scripts[0].loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: scripts[1].default,
  });
  const packages = await (await fetch(`${FOLDER}packages.bin`)).arrayBuffer();
  files.clear();
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(packages, "xztar", { extractDir });
  answer = pyodide.runPython(`
import gc
gc.set_threshold(100_000)  # left alone, the collector takes a tenth of a kit's time
from pyodide.ffi import to_js
from generator.web.calls import SLOW, answer
def reply(name, request):
    if name in SLOW:
        gc.collect()  # the last kit's memory, since WebAssembly's never shrinks
    return to_js(answer(name, request.to_bytes()))
reply`);
  tell({ ready: true });
}

/** @param {MessageEvent} event */
self.onmessage = async ({ data }) => {
  try {
    if (data.sizes) await start(data.sizes);
    else tell({ reply: answer(data.name, data.request) });
  } catch (error) {
    giveUp(error);
  }
};
