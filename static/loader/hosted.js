// Takes the files from the offline copy or the host, counts their bytes, and takes none from
// another release.
const downloaded = new Map(); // kept for the service worker, so that it need not fetch them again
const hostFetch = fetch.bind(window);

// A copy of the site in a folder above this one may be in control, and does not count.
const isKeptOffline = () => navigator.serviceWorker?.controller?.scriptURL === absolute("sw.js");

function obtainFiles() {
  if (location.protocol === "file:") {
    throw new Error(
      _("This page was opened as a file, and it needs a web server. Serve its folder, or build the single file with “{command}”.", {
        command: "shape-arcade build --single-file arcade.html",
      }),
    );
  }
  for (const href of RELEASE.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  const total = RELEASE.downloads.reduce((sum, file) => sum + file.size, 0);
  const received = new Map();
  const responses = new Map(
    RELEASE.downloads.map((file) => {
      const onLength = (length) => {
        received.set(file, length);
        showProgress([...received.values()].reduce((sum, each) => sum + each) / total);
      };
      return [absolute(file.path), obtain(file, onLength)];
    }),
  );
  return { responses, snapshot: isKeptOffline() && quietly(keptSnapshot()) };
}

// Only a language that is used is kept for offline play.
async function obtainCatalogue(path) {
  const file = RELEASE.catalogues.find((each) => each.path === path);
  const response = await obtain(file, () => {});
  const keep = async () => (await openCache()).put(cacheKey(file), response.clone());
  if (RELEASE.isPublished && downloaded.has(file) && root.hasAttribute("data-ready")) await quietly(keep());
  return response;
}

async function obtain(file, onLength) {
  // Through the service worker and under its own key: only so is compiled WebAssembly cached too.
  const kept = isKeptOffline() && (await quietly(hostFetch(cacheKey(file))));
  if (kept?.status === 200) {
    onLength(file.size);
    return kept;
  }
  try {
    // The second try passes over any cache, which may hold an earlier release's file.
    for (const cache of ["default", "reload"]) {
      const response = await hostFetch(file.address, { cache });
      if (!response.ok) throw new Error(_("The server answered {status}.", { status: response.status }));
      const bytes = await quietly(receive(file, response, onLength));
      // Plain HTTP has no hashing, so there the size must do.
      if (bytes && (!crypto.subtle || (await digest(bytes)) === file.hash)) {
        downloaded.set(file, bytes);
        return responseOf(file, bytes);
      }
    }
    throw new Error(_("It is cut short or from another release; an upload may be under way."));
  } catch (error) {
    const cause = error instanceof TypeError ? _("The server cannot be reached.") : error.message;
    throw new Error(_("{file} did not download. {cause}", { file: file.path.split("/").at(-1), cause }));
  }
}

// Fails, or gives null, if the file breaks off or has another size.
async function receive(file, response, onLength) {
  const bytes = new Uint8Array(file.size);
  const reader = contentOf(file, response).getReader();
  let length = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    bytes.set(chunk.value, length);
    onLength((length += chunk.value.length));
  }
  return length === file.size ? bytes : null;
}
