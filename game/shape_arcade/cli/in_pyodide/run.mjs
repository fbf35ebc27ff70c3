// Usage: node run.mjs NODE_MODULES OUTPUT_FOLDER < request.json
// Starts Pyodide, and runs one task of tasks.py in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [modules, output] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(modules, path)));

try {
  const request = JSON.parse(await text(process.stdin));
  const { loadPyodide } = await load("pyodide/pyodide.mjs");
  const { default: pyscript } = await load("@pyscript/core/src/stdlib/pyscript.js");
  // A fixed hash seed makes the same source give the same bytes. Tracebacks keep their line
  // numbers, but not their columns, which need the source anyway.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  // Left to itself, Pyodide reads its folder from a stack trace, and a bracket there misleads it.
  const indexURL = join(modules, "pyodide");
  const pyodide = await loadPyodide({ indexURL, stdLibURL: request.library, env });
  pyodide.mountNodeFS("/output", output);
  pyodide.runPython(readFileSync(new URL("tasks.py", import.meta.url), "utf8"));
  pyodide.globals.get("run")(JSON.stringify({ ...request, ...pyscript }));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
