// Fetches the files from the host, counts their bytes, and takes none from another release.
const downloaded = new Map(); // kept for the service worker, so that it need not fetch them again
const hostFetch = fetch.bind(window);

function obtainFiles() {
  if (location.protocol === "file:") {
    throw new Error(
      "this page was opened as a file, and it needs a web server. Serve its folder, " +
        "or build the single file with “shape-arcade build --single-file arcade.html”.",
    );
  }
  for (const href of RELEASE.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const total = RELEASE.downloads.reduce((sum, file) => sum + file.size, 0);
  const received = new Map();
  const responses = new Map();
  const downloads = RELEASE.downloads.map((file) => {
    const { promise, resolve } = deferred();
    // Only the first offer counts, so each is a function that makes its response.
    responses.set(absolute(file.path), promise.then((offer) => offer()));
    return download(file, resolve, (length) => {
      received.set(file, length);
      showProgress([...received.values()].reduce((sum, each) => sum + each) / total);
    });
  });
  return { responses, finished: Promise.all(downloads) };
}

async function download(file, handOn, onLength) {
  try {
    // The second try passes over any cache, which may hold an earlier release's file.
    for (const cache of ["default", "reload"]) {
      const bytes = await receive(file, cache, handOn, onLength);
      if (bytes && (await isTheFile(bytes, file))) {
        downloaded.set(file, bytes);
        return handOn(() => responseFor(file));
      }
    }
    throw new Error("it is cut short or from another release; an upload may be under way");
  } catch (error) {
    throw new Error(`${file.path.split("/").at(-1)} did not download (${error.message}).`);
  }
}

const responseFor = (file) =>
  new Response(downloaded.get(file), { headers: { "Content-Type": file.type } });

// Gives null if the file has another size.
async function receive(file, cache, handOn, onLength) {
  let response = await hostFetch(file.address, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // WebAssembly is compiled as it arrives, and browsers cache the result with the original response.
  if (response.headers.get("Content-Type") === "application/wasm") {
    const original = response;
    response = original.clone();
    handOn(() => original);
  }
  const bytes = new Uint8Array(file.size);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    if (length + chunk.value.length > file.size) return null;
    bytes.set(chunk.value, length);
    onLength((length += chunk.value.length));
  }
  return length === file.size ? bytes : null;
}

// The interpreter's folder names its version. Plain HTTP has no hashing, so there the size must do.
async function isTheFile(bytes, file) {
  return file.type === "application/wasm" || !crypto.subtle || (await digest(bytes)) === file.hash;
}

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
