// Fetches files at once, counts their bytes, and hands them to whoever asks later.

export function download(sizes, onProgress) {
  const realFetch = globalThis.fetch;
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const waiting = new Map();
  let received = 0;

  async function fetchWhole(path, size) {
    let handOn;
    waiting.set(absolute(path), new Promise((resolve) => (handOn = resolve)));
    try {
      const response = await realFetch(path);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      // The original goes on, because browsers cache compiled WebAssembly with it.
      const { body } = response.clone();
      handOn(response);
      const length = await measure(body, (bytes) => onProgress((received += bytes) / total));
      if (length !== size) throw new Error(`${length} bytes came instead of ${size}`);
    } catch (error) {
      throw new Error(`${path.split("/").at(-1)} did not download (${error.message}).`);
    }
  }

  globalThis.fetch = (resource, options) =>
    waiting.get(absolute(resource)) ?? realFetch(resource, options);

  return {
    finished: Promise.all(Object.entries(sizes).map(([path, size]) => fetchWhole(path, size))),
    release() {
      globalThis.fetch = realFetch;
      waiting.clear();
    },
  };
}

const absolute = (address) => new URL(address, location.href).href;

async function measure(stream, onBytes) {
  const reader = stream.getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.length;
    onBytes(chunk.value.length);
  }
  return length;
}
