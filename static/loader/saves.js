// Opens the database of saves while Python starts. Saves belong to the origin, not to a path.
const CONNECT_PATIENCE_MS = 5000;
const saves = { factory: null, database: null, connecting: null };

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// The game starts without it where IndexedDB is blocked or slow, and says so.
async function openSaves() {
  try {
    saves.factory = indexedDB;
  } catch {
    return;
  }
  const patience = new Promise((resolve) => setTimeout(resolve, CONNECT_PATIENCE_MS));
  await Promise.race([Promise.allSettled([connect(), restoreFormat1Journals()]), patience]);
}

function connect() {
  saves.connecting ??= openDatabase()
    .catch(() => {})
    .finally(() => (saves.connecting = null));
  return saves.connecting;
}

async function openDatabase() {
  const opening = saves.factory.open("shape-arcade", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("rows", { keyPath: "key" }).createIndex("rank", "rank");
  const database = (saves.database = await answerTo(opening));
  // The browser can close it, and a newer release can ask for it. Python then connects again.
  database.onclose = database.onversionchange = ({ type }) => {
    database.close();
    saves.database = null;
    if (type === "close") tellGame("cleared");
  };
  dispatchEvent(new Event("arcade:connected"));
}
