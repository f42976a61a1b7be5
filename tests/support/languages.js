// The list of languages, each with its catalogue.
import { readFileSync } from "node:fs";

export const LOCALES = new URL("../../ui/locales/", import.meta.url);

export const readLocaleFile = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, LOCALES), "utf8"));

export const LANGUAGES = readLocaleFile("index").map((language) => ({
  ...language,
  catalogue: readLocaleFile(language.tag),
}));
