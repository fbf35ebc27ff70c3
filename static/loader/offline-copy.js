// Shared by the loader and the service worker, which keep each file under its content's hash.
async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Named after the site's folder, so that two copies on one origin leave each other alone.
const openCache = () => caches.open(`shape-arcade:${new URL(".", location.href).pathname}`);
const cacheKey = (file) => `by-content/${file.hash}`;
