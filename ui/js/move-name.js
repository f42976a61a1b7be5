/** @import { Move } from "./rust.js" */
import { text } from "./text.js";
import { colourName } from "./water/colours.js";

/** @type {(move: Move, liquid?: [colour: number, layers: number] | null) => string} */
export function moveName(move, liquid) {
  if (typeof move === "number") return text.tileAdvice(move);
  return text.pourAdvice(move.from + 1, move.to + 1) + (liquid ? text.liquid(liquid[1], colourName(liquid[0])) : "");
}
