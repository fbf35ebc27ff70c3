// The build joins the loader's files into one inline script, with this one last, so the page and
// its loader always belong to one release. It also declares RELEASE, and picks the source of the
// files: hosted.js and releases.js, or single-file.js.

// What Python asks of the loader.
const gameIsReady = new Promise((ready) => {
  window.arcadeLoader = {
    get database() {
      return saves.database;
    },
    ready, fail, wear, connect: () => void connect(), format1Text, eraseFormat1, isCovered, disguise,
    askToPersist, tellOfRisk: () => void tellOfRisk(), install: () => void install(),
    reloadPage: () => void reloadPage(), languages, setLanguage, localeFor, catalogue,
  };
});

async function start() {
  showProgress(0);
  if (typeof WebAssembly !== "object") {
    throw new Error(_("This browser has no WebAssembly, or has it turned off."));
  }
  const files = await obtainFiles();
  Promise.all(files.responses.values()).catch(fail);
  if (root.lang !== "en") catalogue(root.lang);
  // The board is painted before any of it is run. A hidden tab paints nothing, so does not wait.
  if (!document.hidden) await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const how = await startPython(files);
  await gameIsReady;
  finishProgress();
  afterStart(how);
}

setLanguage(likeliestLanguage());
dress(lastLook());
offerBossKey(lastLook());
root.toggleAttribute("data-loader", true); // which hides the message for a page that cannot run this
addEventListener("DOMContentLoaded", () => start().catch(fail));
