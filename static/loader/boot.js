// Runs before the first paint: sets the theme, then starts Python and shows how that goes.
(() => {
  const root = document.documentElement;
  const here = document.currentScript;
  const STALL_MS = 30_000;

  // Two copies of the site on one origin keep their saves apart.
  root.dataset.storagePrefix = `shape-arcade:${new URL(".", location.href).pathname}:`;

  function stored(key) {
    try {
      return JSON.parse(localStorage.getItem(root.dataset.storagePrefix + key));
    } catch {
      return null; // Python reports blocked storage and damaged saves.
    }
  }

  function dress() {
    const { theme = "system", motion = "system" } = stored("settings") ?? {};
    Object.assign(root.dataset, { theme, motion });
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.onchange = () => root.toggleAttribute("data-system-dark", dark.matches);
    dark.onchange();
    // The HTML holds a first visit's board, which would be the wrong one for any other visit.
    const isFirstVisit = !stored("places") && ["", here.dataset.address].includes(location.hash);
    root.toggleAttribute("data-other-board", !isFirstVisit);
  }

  function fail(cause) {
    if (root.hasAttribute("data-ready") || document.getElementById("start-failure")) return;
    const failure = document.createElement("div");
    failure.id = "start-failure";
    failure.innerHTML = '<p role="alert"></p><button class="button primary">Retry</button>';
    failure.firstChild.textContent = `The game could not start: ${cause}`;
    failure.lastChild.onclick = () => location.reload();
    document.getElementById("start").append(failure);
    failure.lastChild.focus();
  }

  // Of a Python traceback, the last line says what went wrong.
  const describe = (error) => String(error?.message ?? error).trim().split("\n").at(-1);

  let stallTimer;
  function showProgress(share) {
    const bar = document.getElementById("start-progress");
    // The download is most of the bar; starting Python is the rest.
    const percent = Math.floor(share * 90);
    bar.setAttribute("aria-valuenow", percent);
    bar.style.setProperty("--share", percent / 100);
    bar.firstElementChild.textContent =
      share < 1 ? `Loading the game: ${percent}%` : "Starting the game";
    clearTimeout(stallTimer);
    stallTimer = setTimeout(fail, STALL_MS, "nothing has arrived for 30 seconds.");
  }

  async function start() {
    document.getElementById("start").hidden = false;
    if (typeof WebAssembly !== "object") {
      throw new Error("this browser has no WebAssembly, or has it turned off.");
    }
    showProgress(0);
    const startup = new AbortController();
    const { signal } = startup;
    addEventListener("unhandledrejection", (event) => fail(describe(event.reason)), { signal });
    addEventListener("py:done", () => {
      if (!root.hasAttribute("data-ready")) return fail("Python stopped before the game was ready.");
      startup.abort();
      clearTimeout(stallTimer);
      document.getElementById("start").remove();
    }, { signal });

    const { startEarly } = await import("./interpreter.js");
    const python = startEarly(JSON.parse(here.dataset.downloads), showProgress);
    const pyscript = import("../runtime/pyscript/core.js").then(({ config, hooks }) => {
      if (!config.py) throw new Error("pyscript.toml could not be read.");
      hooks.main.onReady.add(({ io }) => {
        io.stderr = (error) => {
          console.error(error);
          if (error instanceof Error) fail(describe(error));
        };
      });
    });
    await Promise.all([python, pyscript]);
  }

  dress();
  addEventListener("DOMContentLoaded", () => start().catch((error) => fail(describe(error))));
})();
