// A snapshot is Python's memory once the game is imported. It is only a cache: see docs/runtime.md.
// Its parts are Pyodide's own header, the memory's size, a count, that many page numbers, and
// those pages. It leaves out the pages that are as the WebAssembly file has them.
const SNAPSHOT_KEY = "snapshot";
const PAGE_BYTES = 4096;

// What Pyodide puts in memory depends on the browser, and on whether this may be an iPad.
const snapshotLabel = () => encodeURI([RELEASE.mark, navigator.userAgent, navigator.maxTouchPoints]);
const headerLength = (snapshot) => new Uint32Array(snapshot, 0, 2)[1];

function packSnapshot(whole, untouched) {
  const start = headerLength(whole.buffer);
  const [now, before] = [new Uint32Array(whole.buffer, start), new Uint32Array(untouched.buffer)];
  const words = PAGE_BYTES / 4;
  const pageAt = (page) => now.subarray(page * words, (page + 1) * words);
  const pages = [...Array(now.length / words).keys()].filter((page) =>
    pageAt(page).some((word, index) => word !== (before[page * words + index] ?? 0)),
  );
  const index = Uint32Array.from([now.byteLength, pages.length, ...pages]);
  return new Blob([whole.subarray(0, start), index, ...pages.map(pageAt)]).arrayBuffer();
}

function restoreSnapshot(snapshot, module) {
  const start = headerLength(snapshot);
  const [size, count] = new Uint32Array(snapshot, start, 2);
  if (size > module.HEAPU8.length) module.growMemory(size);
  const body = start + 4 * (2 + count);
  new Uint32Array(snapshot, start + 8, count).forEach((page, index) => {
    module.HEAPU8.set(new Uint8Array(snapshot, body + index * PAGE_BYTES, PAGE_BYTES), page * PAGE_BYTES);
  });
}
