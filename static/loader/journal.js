// Browsers hold localStorage in memory for a while before it reaches the disk, so a crash can lose
// the last moves. IndexedDB writes at once: each write is copied there, and put back if it was lost.
const JOURNAL_PATIENCE_MS = 2000;
const JOURNAL_DELAY_MS = 50; // lets the move's first frames be drawn

async function keepJournal() {
  const prefix = root.dataset.storagePrefix;
  const stampKey = `${prefix}stamp`;
  const lastStamp = () => Number(localStorage.getItem(stampKey)) || 0;
  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const opening = indexedDB.open(prefix);
  opening.onupgradeneeded = () => opening.result.createObjectStore("writes", { keyPath: "key" });
  const database = await answerTo(opening);
  const writes = () => database.transaction("writes", "readwrite").objectStore("writes");
  const entries = await answerTo(writes().getAll());

  // Too late, once the game has read its saves; and no crash lies behind a reload.
  if (!root.hasAttribute("data-ready") && !sessionStorage.getItem(stampKey)) {
    const stamp = lastStamp();
    for (const { key, text } of entries.filter((entry) => entry.stamp > stamp)) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
  }
  sessionStorage.setItem(stampKey, "open");

  const written = new Set();
  const copyWritten = () => {
    const keys = [...written];
    written.clear();
    try {
      const stamp = Math.max(Date.now(), lastStamp() + 1);
      localStorage.setItem(stampKey, stamp);
      const store = writes();
      for (const key of keys) store.put({ key, stamp, text: localStorage.getItem(key) });
    } catch {
      // Python reports full storage.
    }
  };
  addEventListener("arcade:stored", ({ detail }) => {
    if (!written.size) setTimeout(copyWritten, JOURNAL_DELAY_MS);
    written.add(detail);
  });
  addEventListener("pagehide", () => writes().clear());
}

// The game starts without it where IndexedDB is blocked or slow.
const openJournal = () =>
  Promise.race([
    keepJournal().catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, JOURNAL_PATIENCE_MS)),
  ]);
