// Starts Pyodide while PyScript is still loading, and resolves when it has run main.py.
const absolute = (address) => new URL(address, location.href).href;

async function startPython({ responses, finished }) {
  const startup = new AbortController();
  const { signal } = startup;
  addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && fail(reason), { signal });
  const hasRun = new Promise((resolve) => addEventListener("py:done", resolve, { signal }));

  // Pyodide and PyScript fetch their own files. Meanwhile, they get the ones already on the way.
  const realFetch = fetch;
  window.fetch = (resource, options) =>
    responses.get(absolute(resource).split("?")[0]) ?? realFetch(resource, options);
  const opening = openSaves();
  const restoreIndexedDB = withoutIndexedDB();

  const pyodide = Promise.all([startPyodide(), opening]).then(([started]) => started);
  await Promise.all([finished, startPyScript(pyodide), hasRun]);
  startup.abort();
  window.fetch = realFetch;
  restoreIndexedDB();
}

// An extension, or a script that the host adds, can reject promises in this page too.
function isOurs(reason) {
  const folders = [RELEASE.pyodide, RELEASE.pyscript].map(absolute);
  return [...folders, "blob:"].some((source) => String(reason?.stack).includes(source));
}

async function startPyodide() {
  const indexURL = absolute(RELEASE.pyodide);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  // -S skips the site module, which only looks for installed packages.
  const loading = loadPyodide({ indexURL, createPyodideModule, args: ["-S"] });
  return Promise.race([loading, instantiationFailure()]);
}

async function startPyScript(pyodide) {
  const handOver = import(absolute(RELEASE.interpreter)).then(({ provide }) => pyodide.then(provide));
  const configure = import(absolute(`${RELEASE.pyscript}core.js`)).then(({ config, hooks }) => {
    if (!config.py) throw new Error("pyscript.toml could not be read.");
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (error) => {
        console.error(error);
        if (error instanceof Error) fail(error);
      };
    });
  });
  await Promise.all([pyodide, handOver, configure]);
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
