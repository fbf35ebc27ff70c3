// Picks a language before the first paint, so that its catalogue can download while Python starts.
// The build gives it each language's name and direction, and the few words that the loader says.
const CATALOGUE_PATIENCE_MS = 15_000;
const tags = Object.keys(RELEASE.languages);
const catalogues = new Map();

const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];
const nearest = (wanted) =>
  tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase().replace("_", "-")) ??
  tags.find((tag) => primary(tag) === primary(wanted));
const firstKnown = (wanted) => wanted.map((each) => nearest(String(each))).find(Boolean) ?? "en";

function likeliestLanguage() {
  const linked = location.hash.match(/[#?&;]lang=([\w-]+)/i)?.[1];
  return firstKnown([linked, lastLook()?.language, ...navigator.languages]);
}

function setLanguage(tag) {
  Object.assign(root, { lang: tag, dir: RELEASE.languages[tag].direction });
}

function _(message, holes = {}) {
  const text = RELEASE.languages[root.lang]?.words[message] ?? message;
  return text.replace(/{(\w+)}/g, (hole, name) => holes[name] ?? hole);
}

// For Python: the names, the browser's choice, the one on its way, and those that mirror the page.
const languages = () =>
  JSON.stringify([
    Object.fromEntries(tags.map((tag) => [tag, RELEASE.languages[tag].name])),
    firstKnown(navigator.languages),
    root.lang,
    tags.filter((tag) => RELEASE.languages[tag].direction === "rtl"),
  ]);

// The browser's own region decides how numbers and dates are written, if it is of that language.
function localeFor(tag) {
  try {
    return new Intl.Locale(navigator.languages.find((each) => primary(each) === primary(tag)) ?? tag).baseName;
  } catch {
    return tag;
  }
}

// Gives nothing if it fails, and is then tried afresh the next time.
function catalogue(tag) {
  const patience = () => new Promise((resolve) => setTimeout(resolve, CATALOGUE_PATIENCE_MS));
  const download = async () => (await obtainCatalogue(`locales/${tag}.mo`)).arrayBuffer();
  if (!catalogues.has(tag)) catalogues.set(tag, Promise.race([quietly(download()), patience()]));
  return catalogues.get(tag).then((bytes) => bytes ?? void catalogues.delete(tag));
}
