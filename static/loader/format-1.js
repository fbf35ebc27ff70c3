// Save format 1 is in localStorage, under "shape-arcade:PATH:" for each copy of the site.
const isFormat1 = (name) => /^shape-arcade:.+:/.test(name);

function format1Keys() {
  try {
    return Object.keys(localStorage).filter(isFormat1).sort();
  } catch {
    return [];
  }
}

function format1Text() {
  const entries = format1Keys().map((key) => [key, localStorage.getItem(key)]);
  return entries.length ? JSON.stringify(Object.fromEntries(entries)) : "";
}

const format1Journals = async () =>
  ((await saves.factory.databases?.()) ?? []).map(({ name }) => name).filter(isFormat1);

// That release copied its writes to a journal, as localStorage can lose the last ones in a crash.
async function restoreFormat1Journals() {
  for (const prefix of await format1Journals()) {
    const journal = await answerTo(saves.factory.open(prefix));
    const reading = journal.transaction("writes").objectStore("writes").getAll();
    const writes = await answerTo(reading).finally(() => journal.close());
    const stored = Number(localStorage.getItem(`${prefix}stamp`));
    const lost = writes.filter(({ stamp }) => stamp > stored).sort((a, b) => a.stamp - b.stamp);
    for (const { key, text, stamp } of lost) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      localStorage.setItem(`${prefix}stamp`, stamp);
    }
  }
}

function eraseFormat1() {
  for (const key of format1Keys()) localStorage.removeItem(key);
  format1Journals().then((names) => names.forEach((name) => saves.factory.deleteDatabase(name)), () => {});
}
