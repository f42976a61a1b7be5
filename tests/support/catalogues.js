// The page's catalogues, for tests that need no window.
import { readFileSync } from "node:fs";
import { loadModule } from "./page-modules.js";

export const LOCALES = new URL("../../ui/locales/", import.meta.url);

export const readLocaleFile = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, LOCALES), "utf8"));

const { useCatalogue } = await loadModule("core/i18n.js");

export const useLanguage = (tag) => useCatalogue(tag, readLocaleFile(tag));
