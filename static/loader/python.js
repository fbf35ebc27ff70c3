// Starts Pyodide while PyScript is still loading, and resolves when it has run main.py.
const absolute = (address) => new URL(address, location.href).href;
const quietly = (work) => work.catch(() => {});

async function startPython({ responses, snapshot }) {
  const startup = new AbortController();
  const { signal } = startup;
  addEventListener("unhandledrejection", ({ reason }) => isOurs(reason) && fail(reason), { signal });
  const hasRun = new Promise((resolve) => addEventListener("py:done", resolve, { signal }));

  // Pyodide and PyScript fetch their own files. Meanwhile, they get the ones already on the way.
  const realFetch = fetch;
  const stop = (error) => new Promise(() => fail(error));
  window.fetch = (resource, options) =>
    responses.get(absolute(resource).split("?")[0])?.catch(stop) ?? realFetch(resource, options);
  const opening = openSaves();
  const restoreIndexedDB = withoutIndexedDB();
  const stopWatching = notePyScriptsWatchers();

  const pyodide = Promise.all([startPyodide(snapshot), opening]).then(([started]) => started);
  await Promise.all([startPyScript(pyodide), hasRun]);
  startup.abort();
  window.fetch = realFetch;
  restoreIndexedDB();
  stopWatching();
  return { isFromSnapshot: Boolean(await snapshot) };
}

// PyScript searches every change to the page for more Python to run. There is none, and the search
// would cost a tenth of each move. Returns the way to end it.
function notePyScriptsWatchers() {
  const { observe } = MutationObserver.prototype;
  const watchers = [];
  MutationObserver.prototype.observe = function (...target) {
    if (isOurs(new Error())) watchers.push(this);
    observe.apply(this, target);
  };
  return () => {
    MutationObserver.prototype.observe = observe;
    watchers.forEach((watcher) => watcher.disconnect());
  };
}

// An extension, or a script that the host adds, can reject promises in this page too.
function isOurs(reason) {
  const folders = [RELEASE.pyodide, RELEASE.pyscript].map(absolute);
  return [...folders, "blob:"].some((source) => String(reason?.stack).includes(source));
}

async function startPyodide(finding) {
  const indexURL = absolute(RELEASE.pyodide);
  const glue = fetch(`${indexURL}pyodide.asm.js`).then((response) => response.blob());
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    glue.then((blob) => import(URL.createObjectURL(blob))),
  ]);
  const options = { ...RELEASE.options, indexURL, createPyodideModule: create };
  const snapshot = await finding;
  if (snapshot) {
    options._loadSnapshot = new Uint8Array(snapshot.slice(0, headerLength(snapshot)));
    options.createPyodideModule = async (settings) => {
      const module = await create(settings);
      restoreSnapshot(snapshot, module);
      snapshot.transfer?.(0); // frees it, though Pyodide keeps these options for good
      return module;
    };
  }
  return Promise.race([loadPyodide(options), instantiationFailure()]);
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
