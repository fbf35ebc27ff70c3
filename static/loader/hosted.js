// Fetches the files from the host, counts their bytes, and takes none from another release.
const downloaded = new Map(); // kept for the service worker, so that it need not fetch them again
const hostFetch = fetch.bind(window);

function obtainFiles() {
  for (const href of RELEASE.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const total = RELEASE.downloads.reduce((sum, file) => sum + file.size, 0);
  const received = new Map();
  const responses = new Map();
  const downloads = RELEASE.downloads.map((file) => {
    const { promise, resolve } = deferred();
    responses.set(absolute(file.path), promise);
    return download(file, resolve, (length) => {
      received.set(file, Math.min(length, file.size));
      showProgress([...received.values()].reduce((sum, each) => sum + each) / total);
    });
  });
  return { responses, finished: Promise.all(downloads) };
}

async function download(file, handOn, onLength) {
  try {
    // The second try passes over any cache, which may hold an earlier release's file.
    for (const cache of ["default", "reload"]) {
      const blob = await receive(file, cache, handOn, onLength);
      if (await isTheFile(blob, file)) {
        downloaded.set(file, blob);
        return handOn(new Response(blob));
      }
    }
    throw new Error("it is cut short or from another release; an upload may be under way");
  } catch (error) {
    throw new Error(`${file.path.split("/").at(-1)} did not download (${error.message}).`);
  }
}

async function receive(file, cache, handOn, onLength) {
  let response = await hostFetch(file.address, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // WebAssembly is compiled as it arrives, and browsers cache the result with the original response.
  if (response.headers.get("Content-Type") === "application/wasm") {
    const original = response;
    response = original.clone();
    handOn(original);
  }
  const chunks = [];
  const reader = response.body.getReader();
  for (let length = 0, chunk; !(chunk = await reader.read()).done; ) {
    chunks.push(chunk.value);
    onLength((length += chunk.value.length));
  }
  return new Blob(chunks, { type: file.type });
}

async function isTheFile(blob, file) {
  if (blob.size !== file.size) return false;
  // The interpreter's folder names its version. Plain HTTP has no hashing, so there the size must do.
  const canSkipHash = file.type === "application/wasm" || !crypto.subtle;
  return canSkipHash || (await digest(await blob.arrayBuffer())) === file.hash;
}

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
