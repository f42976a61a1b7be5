/** Which languages there are, and loading the catalogue of the one that the player wants. */
import { language, useCatalogue } from "./i18n.js";

/** An entry of `locales/index.json`. @typedef {{ tag: string, name: string, font?: string, wordBreak?: string, sundayFirst?: boolean }} Language */

/** The first is for a player whose language is missing. @type {Language[]} */
export let languages = [];
/** What the catalogue in use was chosen for. @type {string | undefined} */
let loadedFor;

/** @param {string} name */
async function readLocaleFile(name) {
  const response = await fetch(new URL(`../../locales/${name}.json`, import.meta.url));
  return response.json();
}

export async function loadLanguageList() {
  languages = await readLocaleFile("index");
}

export const languageInUse = () => languages.find(({ tag }) => tag === language) ?? languages[0];

/** @param {string} setting "system", or a tag */
const wantedTag = (setting) => (setting === "system" ? navigator.language : setting);

/** @param {string} setting */
export const isLanguageReady = (setting) => wantedTag(setting) === loadedFor;

/** `loadLanguageList` must have finished. @param {string} setting */
export async function loadLanguage(setting) {
  if (isLanguageReady(setting)) return;
  const wanted = wantedTag(setting);
  const tag = bestMatch(
    wanted,
    languages.map(({ tag }) => tag),
  );
  useCatalogue(tag, await readLocaleFile(tag));
  loadedFor = wanted;
}

/** The tag itself, or else its language in its script, or else in any script. @type {(wanted: string, tags: string[]) => string} */
export function bestMatch(wanted, tags) {
  if (tags.includes(wanted)) return wanted;
  const locale = spelledOut(wanted);
  const sameLanguage = tags.filter((tag) => spelledOut(tag)?.language === locale?.language);
  const sameScript = sameLanguage.find((tag) => spelledOut(tag)?.script === locale?.script);
  return sameScript ?? sameLanguage[0] ?? tags[0];
}

/** With its likely script: "zh-TW" is "zh-Hant-TW". A system may give what is no tag, such as "C". @param {string} tag */
function spelledOut(tag) {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}
