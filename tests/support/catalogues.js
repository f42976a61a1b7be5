// Gives the page a catalogue, for tests that need no window.
import { readLocaleFile } from "./languages.js";
import { loadModule } from "./page-modules.js";

const { useCatalogue } = await loadModule("core/i18n.js");

export const useLanguage = (tag) => useCatalogue(tag, readLocaleFile(tag));
