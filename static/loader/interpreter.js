// The interpreter that pyscript.toml names: Pyodide, started while PyScript is still loading.
import { download } from "./download.js";
import { withoutIndexedDB } from "./no-indexeddb.js";

const indexURL = new URL("../runtime/pyodide/", import.meta.url).href;
let python;

// PyScript only uses this to name its package cache, and we install no packages.
export const version = "self-hosted";

// `sizes` maps each file's address to its length in bytes.
export function startEarly(sizes, onProgress) {
  const restoreIndexedDB = withoutIndexedDB();
  const downloads = download(sizes, onProgress);
  addEventListener("py:done", restoreIndexedDB, { once: true });
  addEventListener("py:done", downloads.release, { once: true });
  python = Promise.all([boot(), downloads.finished]).then(([pyodide]) => pyodide);
  return python;
}

export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await python;
  // PyScript writes its package's source to the working folder. The library holds it compiled.
  pyodide.runPython("import sys; sys.path.append(sys.path.pop(0))");
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}

async function boot() {
  const [{ loadPyodide: load }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  return Promise.race([load({ indexURL, createPyodideModule }), instantiationFailure()]);
}

// When its WebAssembly is refused, Pyodide only logs a warning and then waits for ever.
function instantiationFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
  });
}
