// Runs before the first paint.
const root = document.documentElement;

function dress() {
  // Two copies on one origin keep their saves apart. A file keeps them wherever it is moved.
  const place = location.protocol === "file:" ? "file" : new URL(".", location.href).pathname;
  root.dataset.storagePrefix = `shape-arcade:${place}:`;

  const { theme = "system", motion = "system" } = stored("settings") ?? {};
  Object.assign(root.dataset, { theme, motion });
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => root.toggleAttribute("data-system-dark", dark.matches);
  dark.onchange();

  // The HTML holds a first visit's board, which would be the wrong one for any other visit.
  const isFirstVisit = !stored("places") && ["", RELEASE.firstAddress].includes(location.hash);
  root.toggleAttribute("data-other-board", !isFirstVisit);
}

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(root.dataset.storagePrefix + key));
  } catch {
    return null; // Python reports blocked storage and damaged saves.
  }
}
