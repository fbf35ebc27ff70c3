// Starts a Python of its own, imports the game, and keeps its memory for the next visit. It sees no
// save and no page, and the service worker gives it its files. The build puts RELEASE,
// loader/offline-copy.js and loader/snapshot-format.js before this.
onmessage = async ({ data: maxTouchPoints }) => {
  // Pyodide tells an iPad from a Mac by this, which a worker lacks, and iOS 18 crashes if it cannot.
  Object.assign(navigator, { maxTouchPoints });
  try {
    const snapshot = await takeSnapshot();
    const headers = { Label: snapshotLabel(), Hash: await digest(snapshot) };
    await (await openCache()).put(SNAPSHOT_KEY, new Response(snapshot, { headers }));
  } catch {
    // The next visit starts the ordinary way.
  }
  close();
};

async function takeSnapshot() {
  const indexURL = new URL(RELEASE.pyodide, location.href).href;
  const [{ loadPyodide }, { default: create }, game] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
    fetch("game.zip").then((response) => response.arrayBuffer()),
  ]);
  let untouched;
  const createPyodideModule = (settings) => {
    settings.preRun.push(({ HEAPU8 }) => (untouched = HEAPU8.slice()));
    return create(settings);
  };
  const options = { ...RELEASE.options, indexURL, createPyodideModule, _makeSnapshot: true };
  const pyodide = await loadPyodide(options);
  pyodide.FS.writeFile("/home/pyodide/game.zip", new Uint8Array(game));
  pyodide.runPython(`
import sys
sys.path[0] = "/home/pyodide/game.zip"
from preload import preload
preload()
del sys.path[0]`);
  return packSnapshot(pyodide.makeMemorySnapshot(), untouched);
}
