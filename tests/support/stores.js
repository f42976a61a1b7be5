// Where fastlane looks for each store's listing, and what that store accepts.
import { join } from "node:path";
import { LANGUAGES } from "./languages.js";
import { ROOT } from "./paths.js";

const play = (language) => join(ROOT, "fastlane/metadata/android", language.play);
const apple = (folder, language) => join(ROOT, "fastlane", folder, language.appStore);

/** Both stores show the English pictures for a language that has none. */
export const PICTURED = LANGUAGES.filter(({ tag }) => ["en", "zh-Hans"].includes(tag));

export const STORES = [
  {
    name: "Google Play",
    texts: play,
    mostCharacters: { title: 30, short_description: 80, full_description: 4000 },
    screenshots: (language) => join(play(language), "images/phoneScreenshots"),
    // 720 × 1280. A picture may be no more than twice as tall as it is wide.
    screen: { width: 360, height: 640, deviceScaleFactor: 2 },
  },
  {
    name: "the App Store",
    texts: (language) => apple("metadata", language),
    mostCharacters: { name: 30, subtitle: 30, keywords: 100, description: 4000 },
    screenshots: (language) => apple("screenshots", language),
    // 1290 × 2796, for the largest iPhones.
    screen: { width: 430, height: 932, deviceScaleFactor: 3 },
  },
];
