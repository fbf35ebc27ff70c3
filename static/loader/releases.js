// Keeps the site for offline play, and watches for a newer release. Failure here is silent: the
// game plays on without either.
const CHECK_EVERY_MS = 5 * 60_000;
let registration;

async function afterStart({ isFromSnapshot }) {
  if (RELEASE.isPublished) await quietly(keepOffline());
  downloaded.clear();
  if (isKeptOffline() && !isFromSnapshot) quietly(makeSnapshot());
  const check = () => document.hidden || !navigator.onLine || quietly(checkForRelease());
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", check);
  check();
}

async function keepOffline() {
  const wasKept = isKeptOffline();
  const cache = await openCache();
  for (const [file, bytes] of downloaded) await cache.put(cacheKey(file), responseOf(file, bytes));
  registration = await navigator.serviceWorker.register("sw.js");
  if (wasKept) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => tellGame("offline");
    registration.active.postMessage("mend", [port2]);
  } else if (await hasInstalled()) {
    tellGame("newly-offline");
  }
}

// False if the worker on its way finds the upload incomplete.
function hasInstalled() {
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  return new Promise((resolve) => {
    const look = () => {
      if (["activated", "redundant"].includes(worker.state)) resolve(worker.state === "activated");
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

async function checkForRelease() {
  const { version } = await (await fetch("version.json", { cache: "no-store" })).json();
  const isNewer = version.localeCompare(RELEASE.version, "en", { numeric: true }) > 0;
  if (isNewer && (await hasFetchedRelease())) tellGame("update");
}

async function hasFetchedRelease() {
  registration = await navigator.serviceWorker?.getRegistration().catch(() => {});
  if (registration?.scope !== absolute(".")) return true;
  await registration.update();
  return hasInstalled();
}

// The page itself may come from the offline copy, so that is brought up to date first.
async function reloadPage() {
  const patience = new Promise((resolve) => setTimeout(resolve, 3000));
  await Promise.race([quietly(hasFetchedRelease()), patience]);
  location.reload();
}
