// Writes what a system shows outside the app, from the catalogues: node scripts/tools/installer-texts.mjs SYSTEM FOLDER
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LANGUAGES } from "../../tests/support/languages.js";
import { ROOT } from "../../tests/support/paths.js";

/** @typedef {typeof import("../../ui/locales/en.json")} Catalogue */
/** Each file's contents, by its path. @typedef {[string, string][]} Files */

const [ENGLISH, ...OTHERS] = LANGUAGES;
/** Linux names a language in its own way, and the default text not at all. @type {[string, Catalogue][]} */
const LINUX_LOCALES = [
  ["", ENGLISH.catalogue],
  ...OTHERS.flatMap(({ linux, catalogue }) => linux.map((locale) => [locale, catalogue])),
];

/** @param {string} words */
const xmlText = (words) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
/** @param {string} name */
const linuxTemplate = (name) => readFileSync(join(ROOT, "packaging/linux", name), "utf8");

/** @returns {Files} */
function linux() {
  const [entry, metainfo] = ["tubes-and-tiles.desktop", "io.tubesandtiles.game.metainfo.xml"];
  const keys = LINUX_LOCALES.map(([locale, { common, installer }]) => {
    const suffix = locale && `[${locale}]`;
    return `Name${suffix}=${common.appName}\nComment${suffix}=${installer.summary}\nKeywords${suffix}=${installer.keywords}\n`;
  });
  const elements = [
    ...inEachLocale("name", ({ common }) => common.appName),
    ...inEachLocale("summary", ({ installer }) => installer.summary),
    "<description>",
    ...inEachLocale("p", ({ installer }) => installer.about),
    ...inEachLocale("p", ({ installer }) => installer.help),
    "</description>",
  ];
  return [
    [entry, linuxTemplate(entry) + keys.join("")],
    [metainfo, linuxTemplate(metainfo).replace(/<!--.*-->/, () => elements.join("\n  "))],
  ];
}

/** @type {(name: string, textOf: (catalogue: Catalogue) => string) => string[]} */
const inEachLocale = (name, textOf) =>
  LINUX_LOCALES.map(([locale, catalogue]) => {
    const attribute = locale && ` xml:lang="${locale.replace("_", "-")}"`;
    return `<${name}${attribute}>${xmlText(textOf(catalogue))}</${name}>`;
  });

/** @returns {Files} */
function windows() {
  const languages = LANGUAGES.map((language) => language.windows);
  return [["windows.json", JSON.stringify({ bundle: { windows: { nsis: { languages } } } })]];
}

/** Tauri's template has the English. @returns {Files} */
const android = () =>
  OTHERS.map(({ tag, catalogue }) => {
    // In quotes, an apostrophe needs no escape.
    const name = xmlText(JSON.stringify(catalogue.common.appName));
    const strings = ["app_name", "main_activity_title"].map((key) => `<string name="${key}">${name}</string>`);
    return [`values-b+${tag.replaceAll("-", "+")}/strings.xml`, `<resources>${strings.join("")}</resources>\n`];
  });

/** What a Mac's or an iPhone's bundle has for each language. @returns {Files} */
const appleStrings = () =>
  LANGUAGES.map(({ tag, catalogue: { common, installer } }) => {
    const texts = {
      CFBundleName: common.appName,
      CFBundleDisplayName: common.appName,
      NSCameraUsageDescription: installer.camera,
      NSPhotoLibraryUsageDescription: installer.photos,
    };
    const lines = Object.entries(texts).map(([key, text]) => `"${key}" = ${JSON.stringify(text)};\n`);
    return [`${tag}.lproj/InfoPlist.strings`, lines.join("")];
  });

/** A webview reports only a language that its app lists here. @returns {Files} */
function applePlist() {
  const tags = LANGUAGES.map(({ tag }) => `<string>${tag}</string>`).join("");
  const keys = `<key>CFBundleLocalizations</key><array>${tags}</array><key>LSHasLocalizedDisplayName</key><true/>`;
  return [
    ["Info.plist", `<?xml version="1.0" encoding="UTF-8"?>\n<plist version="1.0"><dict>${keys}</dict></plist>\n`],
  ];
}

/** Tauri's settings name files from `src-tauri`. @type {(folder: string) => Files} */
function macos(folder) {
  const fromTauri = (/** @type {string} */ path) => `../${folder}/${path}`;
  const files = Object.fromEntries(appleStrings().map(([path]) => [`Resources/${path}`, fromTauri(path)]));
  const settings = { bundle: { macOS: { infoPlist: fromTauri("Info.plist"), files } } };
  return [...appleStrings(), ...applePlist(), ["macos.json", JSON.stringify(settings)]];
}

const SYSTEMS = { linux, windows, macos, android, "ios-strings": appleStrings, "ios-plist": applePlist };

const [system, folder] = process.argv.slice(2);
for (const [path, contents] of SYSTEMS[system](folder)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), contents);
}
