/** The page's words, which the host takes from the game's catalogues in the browser's language. */

/** @typedef {[id: string, name: string, about: string][]} Options */
/** @typedef {{rules: Options, main_rules: number, paces: Options, rivals: Options, help: Options}} Choices */

const RETRY_MILLISECONDS = 2000;

/** @type {Record<string, string | undefined>} */
let words = {};

/**
 * Fetch the words, and return the choices for a new table if this host opens tables.
 * @returns {Promise<Choices | null>}
 */
export async function loadWords() {
  const loaded = await fetch("words.json")
    .then((response) => response.json())
    .catch(() => null);
  if (!loaded) return new Promise((done) => setTimeout(() => done(loadWords()), RETRY_MILLISECONDS));
  words = loaded.words;
  document.documentElement.lang = loaded.language;
  document.title = _("title");
  return loaded.choices;
}

/**
 * Return the words for a key of game/features/party/text/page.py, with their gaps filled.
 * @param {string} key
 * @param {Record<string, string | number>} gaps
 */
export function _(key, gaps = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_gap, name) => String(gaps[name]));
}
