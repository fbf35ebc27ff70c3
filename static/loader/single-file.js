// Unpacks the files that the page itself carries, each gzipped and in base64.
const responses = new Map();
const obtainCatalogue = (path) => responses.get(absolute(path));

async function obtainFiles() {
  const carried = [...document.querySelectorAll("script[data-path]")];
  const imports = {};
  let unpacked = 0;
  await Promise.all(
    carried.map(async (script) => {
      const { path, type } = script.dataset;
      const blob = await unpack(script.textContent, type);
      script.remove();
      showProgress(++unpacked / carried.length);
      if (RELEASE.modules.includes(path)) imports[absolute(path)] = await moduleAddress(path, blob);
      else if (path === "licences.txt") linkTo(path, URL.createObjectURL(blob));
      else responses.set(absolute(path), Promise.resolve(new Response(blob)));
    }),
  );
  const map = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), map));
  return { responses };
}

async function unpack(base64, type) {
  const packed = await fetch(`data:;base64,${base64}`);
  const stream = packed.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } }).blob();
}

// A blob's address has no folder, so PyScript's imports of its own files are spelled out.
async function moduleAddress(path, blob) {
  if (!path.startsWith(RELEASE.pyscript)) return URL.createObjectURL(blob);
  const source = (await blob.text()).replace(/(?<=from|import\(?)"\.\/([\w-]+\.js)"/g, (_, name) =>
    JSON.stringify(absolute(RELEASE.pyscript + name)),
  );
  return URL.createObjectURL(new Blob([source], { type: blob.type }));
}

function linkTo(path, address) {
  addEventListener("click", ({ target }) => {
    if (target.getAttribute?.("href") === path) target.href = address;
  });
}

// A file is always offline, and is never updated.
function afterStart() {}

function reloadPage() {
  location.reload();
}
