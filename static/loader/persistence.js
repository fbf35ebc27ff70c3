// A browser may erase saves that it has not promised to keep: Safari does after seven days away.
const TOLD_KEY = "shape-arcade-told-of-risk";
let installOffer, promiseToKeep;

const tellGame = (detail) => dispatchEvent(new CustomEvent("arcade:news", { detail }));
const isKept = async (how) => navigator.storage?.[how]?.().catch(() => false);

addEventListener("beforeinstallprompt", (event) => (installOffer = event));

// Firefox would ask the player, in the middle of a game. The others decide in silence.
function askToPersist() {
  promiseToKeep ??= isKept(navigator.userAgent.includes("Firefox") ? "persisted" : "persist");
}

async function tellOfRisk() {
  if (location.protocol === "file:" || (await promiseToKeep)) return;
  const wasTold = stored(TOLD_KEY);
  try {
    localStorage.setItem(TOLD_KEY, "true");
  } catch {
    return; // the game says by itself that storage is blocked
  }
  tellGame(wasTold ? "at-risk" : "newly-at-risk");
}

async function install() {
  await installOffer?.prompt().catch(() => {});
  installOffer = null;
  promiseToKeep = isKept("persist");
  if (await promiseToKeep) tellGame("kept");
}
