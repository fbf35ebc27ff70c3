// The build joins the loader's files into one inline script, with this one last, so the page and
// its loader always belong to one release. It also declares RELEASE, and picks the source of the
// files: hosted.js and releases.js, or single-file.js.

async function start() {
  if (typeof WebAssembly !== "object") {
    throw new Error("this browser has no WebAssembly, or has it turned off.");
  }
  await startPython();
  finishProgress();
  afterStart();
}

dress();
addEventListener("DOMContentLoaded", () => {
  showProgress(0);
  // The board is painted first. A hidden tab paints nothing, so it does not wait.
  const whenPainted = document.hidden ? (next) => next() : requestAnimationFrame;
  whenPainted(() => setTimeout(() => start().catch(fail)));
});
