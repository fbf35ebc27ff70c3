// Serves one whole release from the cache. The build puts RELEASE and loader/offline-copy.js before this.
const files = new Map(RELEASE.files.map((file) => [new URL(file.path, location.href).pathname, file]));
const page = RELEASE.files.find((file) => file.path === "index.html");
files.set(new URL(".", location.href).pathname, page);

const fileFor = (address) => {
  const url = new URL(address);
  return url.origin === location.origin && files.get(url.pathname);
};

// A page that is open has all its files in memory, so a new release can take over at once.
addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => clients.claim())));
// After each start, the page asks for anything that the browser has evicted to be kept again.
addEventListener("message", (event) => {
  event.waitUntil(keepAll({ trustsCache: true }).then(() => event.ports[0].postMessage("whole")));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const file = fileFor(request.url);
  // The loader asks with "reload" when what it was given is not of its release.
  const wantsHost = request.cache === "reload" && request.mode !== "navigate";
  if (file && request.method === "GET" && !wantsHost) event.respondWith(answer(request, file));
});

// Fails unless every file is this release's, and the earlier release then stays.
async function keepAll({ trustsCache = false } = {}) {
  const cache = await openCache();
  const open = await clients.matchAll({ includeUncontrolled: true });
  const pageAddress = open.map((client) => client.url).find((url) => fileFor(url) === page);
  // A language is kept only if the page has kept it, in this release or the one before.
  const keptPaths = (await cache.keys()).map((request) => new URL(request.url).pathname);
  const isWanted = (file) => !file.path.endsWith(".mo") || keptPaths.some((path) => files.get(path) === file);
  await Promise.all(
    RELEASE.files.filter(isWanted).map(async (file) => {
      const kept = await cache.match(cacheKey(file));
      if (kept && (trustsCache || (await isTheFile(await kept.arrayBuffer(), file)))) return;
      // The browser's own cache has whatever the open page has just used.
      const address = (file === page && pageAddress) || file.address;
      for (const mode of ["force-cache", "reload"]) {
        if (await keep(await fetch(address, { cache: mode }), file)) return;
      }
      throw new Error(`${file.path} is not of release ${RELEASE.version}`);
    }),
  );
}

async function keep(response, file) {
  const bytes = await new Response(contentOf(file, response)).arrayBuffer().catch(() => {});
  if (!bytes || !(await isTheFile(bytes, file))) return false;
  await (await openCache()).put(cacheKey(file), responseOf(file, bytes));
  return true;
}

async function isTheFile(bytes, file) {
  if (file !== page) return (await digest(bytes)) === file.hash;
  // Some hosts add to a page, so it is known by its mark, and must reach its end.
  const text = new TextDecoder().decode(bytes);
  return text.includes(RELEASE.mark) && text.includes("</html>");
}

// A snapshot goes too, as it is of the release before.
async function dropOthers() {
  const cache = await openCache();
  const wanted = new Set(RELEASE.files.map((file) => new URL(cacheKey(file), location.href).href));
  const others = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

// The loader asks by key, and goes to the host itself if there is no content.
async function answer(request, file) {
  const isByKey = /\?[0-9a-f]{64}$/.test(request.url);
  const key = isByKey ? request.url : cacheKey(file);
  const kept = await openCache().then((cache) => cache.match(key), () => {});
  return kept ?? (isByKey ? new Response(null, { status: 204 }) : fetch(request));
}
