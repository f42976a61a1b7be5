// Run from the repository's root, so that it covers ui/ too.
import { readFileSync } from "node:fs";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url)));
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["target/", "src-tauri/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["ui/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property, message: "Text stays text." }))],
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
  // Tests and tools run in Node and send functions to the page.
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
