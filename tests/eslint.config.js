// Run from the repository's root, so that it covers ui/ too.
import { readFileSync, readdirSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

const SITE = "src-tauri/crates/web/site";

const PUZZLES = readdirSync(new URL("../ui/js/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `games/${name}`);

/** What the files of each folder of ui/js may not import. Screens reach a puzzle through games/index.js. */
const LAYERS = [
  { target: "core", from: ["widgets", "screens", "games"] },
  { target: "widgets", from: ["screens", ...PUZZLES] },
  { target: "screens", from: PUZZLES },
  ...PUZZLES.map((puzzle) => ({ target: puzzle, from: ["screens", ...PUZZLES.filter((other) => other !== puzzle)] })),
];

export default [
  { ignores: ["target/", "src-tauri/gen/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["ui/**", `${SITE}/**`],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
  {
    files: ["ui/**"],
    plugins: { "import-x": importX },
    rules: {
      // The other two pass over an import that leads nowhere.
      "import-x/no-unresolved": "error",
      "import-x/no-cycle": "error",
      "import-x/no-restricted-paths": ["error", { basePath: "ui/js", zones: LAYERS }],
    },
  },
  // The page uses only what the oldest webviews have: ES2022, but for two things that came with iOS 16.4.
  { files: ["ui/**"], ...esX.configs["flat/restrict-to-es2022"] },
  {
    files: ["ui/**"],
    plugins: { compat },
    settings: { browsers: browserslist, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
    },
  },
  { files: [`${SITE}/table-cache.js`], languageOptions: { globals: globals.worker } },
  // It tells a browser that it is too old, so that browser must be able to read it.
  {
    files: [`${SITE}/boot.js`],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } },
    rules: { "no-var": "off" },
  },
  // Tests and tools run in Node and send functions to the page.
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
