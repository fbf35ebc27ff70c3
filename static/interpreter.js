// The interpreter that pyscript.toml names. It hands PyScript the Pyodide that the loader started.
export let provide;
const started = new Promise((resolve) => (provide = resolve));

// PyScript only uses this to name its package cache, and we install no packages.
export const version = "self-hosted";

export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await started;
  // PyScript writes its package's source to the working folder. The library holds it compiled.
  pyodide.runPython("import sys; sys.path.append(sys.path.pop(0))");
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  return pyodide;
}
