// Runs before the first paint. What that needs is the only thing kept in localStorage.
const root = document.documentElement;
const LOOK_KEY = "shape-arcade-look";

const lastLook = () => stored(LOOK_KEY) ?? stored(format1Keys().find((key) => key.endsWith(":settings")));

function dress(look) {
  for (const name of ["theme", "motion"]) {
    root.dataset[name] = typeof look?.[name] === "string" ? look[name] : "system";
  }
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => root.toggleAttribute("data-system-dark", dark.matches);
  dark.onchange();

  // The HTML holds a first visit's board, which would be the wrong one for any other visit.
  const hasSaves = look || format1Keys().length;
  const address = location.hash.replace(/[?&]lang=[\w-]+$/i, "").replace(/^#\/$/, "");
  const isFirstVisit = !hasSaves && ["", RELEASE.firstVisit.address].includes(address);
  root.toggleAttribute("data-other-board", !isFirstVisit);
}

function wear(theme, motion, shortcuts, language) {
  Object.assign(root.dataset, { theme, motion });
  try {
    localStorage.setItem(LOOK_KEY, JSON.stringify({ theme, motion, shortcuts, language }));
  } catch {
    // The next start then paints in the system's theme until Python is ready.
  }
}

function stored(key, store = "localStorage") {
  try {
    return key && JSON.parse(window[store].getItem(key));
  } catch {
    return null;
  }
}
