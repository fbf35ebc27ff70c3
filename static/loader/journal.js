// Browsers hold localStorage in memory for a while before it reaches the disk, so a crash can lose
// the last moves. IndexedDB writes at once: each write is copied there, and put back if it was lost.
const JOURNAL_PATIENCE_MS = 2000;
const JOURNAL_DELAY_MS = 50; // lets the move's first frames be drawn

async function keepJournal(factory, letGameStart) {
  const prefix = root.dataset.storagePrefix;
  const stampKey = `${prefix}stamp`;
  const lastStamp = () => Number(localStorage.getItem(stampKey)) || 0;
  const answerTo = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const written = new Set();
  let copySoon = () => {};
  addEventListener("arcade:stored", ({ detail }) => {
    if (!written.size) copySoon();
    written.add(detail);
  });

  // Opening the journal would slow the start, so that waits unless it may hold something. It does
  // not on a first visit, or in a tab that has been here before: no crash lies behind that.
  const isKnown = async () => (await factory.databases?.())?.some(({ name }) => name === prefix) ?? true;
  const mayHoldWrites = !sessionStorage.getItem(stampKey) && (await isKnown());
  if (!mayHoldWrites) {
    letGameStart();
    await new Promise((next) => addEventListener("py:done", () => setTimeout(next), { once: true }));
  }

  const opening = factory.open(prefix);
  opening.onupgradeneeded = () => opening.result.createObjectStore("writes", { keyPath: "key" });
  const database = await answerTo(opening);
  const writes = () => database.transaction("writes", "readwrite").objectStore("writes");
  const entries = await answerTo(writes().getAll());

  // It is too late once the game has read its saves.
  if (mayHoldWrites && !root.hasAttribute("data-ready")) {
    const stamp = lastStamp();
    for (const { key, text } of entries.filter((entry) => entry.stamp > stamp)) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
  }
  sessionStorage.setItem(stampKey, "open");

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
  copySoon = () => setTimeout(copyWritten, JOURNAL_DELAY_MS);
  copySoon();
  addEventListener("pagehide", () => writes().clear());
}

// The game starts without it where IndexedDB is blocked or slow.
const openJournal = () =>
  new Promise((letGameStart) => {
    setTimeout(letGameStart, JOURNAL_PATIENCE_MS);
    keepJournal(indexedDB, letGameStart).then(letGameStart, letGameStart);
  }).catch(() => {});
