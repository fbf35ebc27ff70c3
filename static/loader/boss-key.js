// The Boss Key, until Python takes it over. A reload under the cover stays covered.
const COVER_KEY = "shape-arcade-covered";
const COVER_ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E" +
  "%3Cpath d='M2.5 2.5h11v11h-11zM2.5 6h11M2.5 9.7h11M6.5 2.5v11' fill='white' stroke='gray'/%3E" +
  "%3C/svg%3E";
const tabIcon = document.querySelector("link[rel=icon]");
const own = { title: document.title, icon: tabIcon.getAttribute("href") };

const isCovered = () => root.hasAttribute("data-covered");

function disguise(isOn) {
  root.toggleAttribute("data-covered", isOn);
  tabIcon.setAttribute("href", isOn ? COVER_ICON : own.icon);
  try {
    if (isOn) sessionStorage.setItem(COVER_KEY, "true");
    else sessionStorage.removeItem(COVER_KEY);
  } catch {
    // A reload then shows the game.
  }
}

function coverWhileLoading(isOn) {
  disguise(isOn);
  document.title = isOn ? _("Quarterly summary") : own.title;
  document.querySelector("[data-boss]")?.remove();
  const app = document.getElementById("app");
  if (!isOn || !app) return;
  // Python's first drawing replaces all that is in there.
  app.insertAdjacentHTML("beforeend", RELEASE.firstVisit.cover);
  app.querySelector("[data-boss] h1").textContent = document.title;
  app.querySelector("[data-boss] button").textContent = _("Close sheet");
}

function offerBossKey(look) {
  if (/embed=1/i.test(location.hash)) return;
  const toggle = () => root.hasAttribute("data-ready") || coverWhileLoading(!isCovered());
  const isB = ({ key, code }) => (/^[ -~]$/.test(key) ? key.toLowerCase() === "b" : code === "KeyB");
  addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (isPlain && isB(event) && look?.shortcuts !== "off") toggle();
  });
  addEventListener("click", ({ target }) => target.closest?.("[data-action=boss]") && toggle());
  addEventListener("DOMContentLoaded", () => coverWhileLoading(isCovered()));
  coverWhileLoading(stored(COVER_KEY, "sessionStorage") === true);
}
