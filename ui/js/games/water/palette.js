/** @import { Catalogue } from "../../core/i18n.js" */

/**
 * @typedef {object} Colour
 * @property {keyof Catalogue["colours"]} name as Rust has it
 * @property {string} fill
 * @property {"light" | "dark"} mark which of the two inks shows up on the fill
 */

/** In Rust's order. Any two differ by 15 in CIEDE2000, and any two of the first twelve by 20. @type {Colour[]} */
export const PALETTE = [
  { name: "red", fill: "#e8363f", mark: "light" },
  { name: "blue", fill: "#2f7bf5", mark: "light" },
  { name: "yellow", fill: "#ffd426", mark: "dark" },
  { name: "green", fill: "#22a846", mark: "light" },
  { name: "orange", fill: "#ff8a1f", mark: "dark" },
  { name: "purple", fill: "#892fca", mark: "light" },
  { name: "pink", fill: "#ff8fc4", mark: "dark" },
  { name: "cyan", fill: "#45d6f5", mark: "dark" },
  { name: "lime", fill: "#a6ee5a", mark: "dark" },
  { name: "brown", fill: "#8a5226", mark: "light" },
  { name: "teal", fill: "#0b8585", mark: "light" },
  { name: "berry", fill: "#b6176d", mark: "light" },
  { name: "navy", fill: "#1034ab", mark: "light" },
  { name: "lilac", fill: "#a9a2ff", mark: "dark" },
  { name: "grey", fill: "#8e9196", mark: "light" },
  { name: "olive", fill: "#7d8414", mark: "light" },
  { name: "mint", fill: "#8ff0c8", mark: "dark" },
  { name: "peach", fill: "#ffc9a3", mark: "dark" },
  { name: "dark green", fill: "#14602f", mark: "light" },
  { name: "maroon", fill: "#8c1420", mark: "light" },
];
