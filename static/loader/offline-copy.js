// The offline copy, as the loader and its workers share it. Files are kept unpacked.
// Named after the site's folder, so that two copies on one origin leave each other alone.
const openCache = () => caches.open(`shape-arcade:${new URL(".", location.href).pathname}`);
const cacheKey = (file) => `${file.path}?${file.hash}`;

async function digest(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// The build gzips the large files itself, as many hosts would not.
const contentOf = (file, { body }) =>
  file.isPacked ? body.pipeThrough(new DecompressionStream("gzip")) : body;
const responseOf = (file, content) => new Response(content, { headers: { "Content-Type": file.type } });
