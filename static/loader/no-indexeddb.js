// PyScript opens IndexedDB for a package cache that we never use, and does not start where
// storage is blocked. While it starts, it sees an empty stand-in. Returns the way to undo that.
function withoutIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(globalThis, "indexedDB", { configurable: true, value });
  return () => real && Object.defineProperty(globalThis, "indexedDB", real);
}
