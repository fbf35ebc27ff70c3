// The progress bar, and what takes its place when the start fails.
const STALL_MS = 30_000;
const tooOld = () =>
  _("This browser cannot read its Python runtime. It needs Chrome 112, Firefox 121, Safari 16.4 or a later browser.");
let stallTimer;
let tryAnotherWay; // if set, a failure goes here first

function showProgress(share) {
  const bar = document.getElementById("start-progress");
  if (!bar) return;
  clearTimeout(stallTimer);
  stallTimer = setTimeout(fail, STALL_MS, _("Nothing has arrived for 30 seconds."));
  // The download is most of the bar; starting Python is the rest.
  const percent = Math.floor(share * 90);
  if (share > 0 && String(percent) === bar.getAttribute("aria-valuenow")) return;
  bar.parentNode.hidden = false;
  bar.setAttribute("aria-valuenow", percent);
  bar.querySelector(".fill").style.transform = `scaleX(${percent / 100})`;
  bar.firstElementChild.textContent =
    share < 1 ? _("Loading the game: {percent}%", { percent }) : _("Starting the game");
}

function finishProgress() {
  clearTimeout(stallTimer);
  document.getElementById("start").remove();
}

function fail(error) {
  if (root.hasAttribute("data-ready")) return;
  if (tryAnotherWay) tryAnotherWay().catch(() => showFailure(error));
  else showFailure(error);
}

function showFailure(error) {
  if (document.getElementById("start-failure")) return;
  // Of a Python traceback, the last line says what went wrong.
  const lastLine = String(error?.message ?? error).trim().split("\n").pop();
  const cause = ["SyntaxError", "CompileError"].includes(error?.name) ? tooOld() : lastLine;
  const failure = document.createElement("div");
  failure.id = "start-failure";
  failure.innerHTML = '<p role="alert"></p><button class="button primary"></button>';
  failure.firstChild.textContent = _("The game could not start. {cause}", { cause });
  failure.lastChild.textContent = _("Retry");
  failure.lastChild.onclick = reloadPage;
  document.getElementById("start-progress").hidden = true;
  document.getElementById("start").append(failure);
  failure.lastChild.focus();
}
