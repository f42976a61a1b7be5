/** @import { Notice, Quantity, Refusal } from "../rust.js" */

/** @typedef {{ [P in Refusal | Notice | { code: "not_a_picture" } as P["code"]]: (values: P) => string }} Problems */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Record<Quantity, string>} */
const QUANTITIES = {
  capacity: "The capacity",
  tubes: "The number of tubes",
  spare: "The number of spare tubes",
  colours: "The number of colours",
  width: "The width",
  height: "The height",
  name: "The length of a colour's name",
  nodes: "The node limit",
  depth: "The depth limit",
};

/** @type {Problems} */
export const problems = {
  recovered: () => "Your save was damaged. It has been set aside, and the save before it was loaded.",
  damaged: () => "Your save was damaged. It has been set aside, and only what could be read was loaded.",
  newer: () =>
    "Your save is from a newer version and is left untouched. Update the app to use it: nothing played now is kept.",
  cannot_save: ({ detail }) =>
    `Your progress can't be saved just now. Play on: saving resumes when it can. (${detail})`,
  locked: ({ reached }) => `That level is not open yet. You have reached level ${reached}.`,
  not_today: () => "The date has changed, and with it the daily puzzle. Open it again.",
  empty_range: ({ min, max }) =>
    `The lowest par, ${min}, is above the highest, ${max}. Lower the first or raise the second.`,
  par_too_low: ({ shortest }) => `No level has a par below ${shortest}. Raise the highest par.`,
  par_too_high: ({ longest }) =>
    `The longest level found has a par of ${longest}. Lower the lowest par, or add colours or layers.`,
  not_a_picture: () => "That file is not a picture that can be used. Try a JPEG, PNG or WebP of up to 200 megapixels.",
  photo_not_kept: ({ detail }) => `The photo could not be saved: ${detail}`,
  parity: ({ first, second }) =>
    `No moves can solve this: its parity is wrong. Swapping two tiles, such as ${first} and ${second}, would mend it.`,
  empty: () => "There is no puzzle in that.",
  too_long: () => "That is too long for one puzzle. The limits are 1 MB, 32 tubes and 10 × 10.",
  air_under_liquid: ({ tube }) => `Tube ${tube} has air under liquid.`,
  row_length: ({ row, found, expected }) =>
    `Row ${row} has ${counted(found, "number")}, but the others have ${expected}.`,
  not_square: ({ found }) => `${found} numbers don't make a square. Put each row on a line of its own.`,
  not_a_tile: ({ row, word }) => `Row ${row} can't be read: “${word}” is not a tile.`,
  uneven_unknowns: ({ unknowns, lacking }) =>
    `The colours lack ${counted(lacking, "layer")}, which ${unknowns} unknown can't make up to whole tubes.`,
  unknown_layers: ({ unknowns }) => `Uncover the ${counted(unknowns, "unknown layer")} first.`,
  bad_solution: ({ step }) => `The solution fails at move ${step}.`,
  already_solved: () => "This is already solved.",
  damaged_picture: ({ detail }) => `The picture can't be opened: ${detail}`,
  picture_too_large: () => "The picture has more than 40 megapixels.",
  no_tubes: () => "No tubes were found in the picture. Try a screenshot of the whole board, or paint it in.",
  unreadable: ({ detail }) =>
    `Your save can't be opened, and is left untouched: nothing played now is kept. Start the app again once it can be. (${detail})`,
  save_untouchable: () => "Your save is from a newer version or can't be opened, so it can't be replaced.",
  file_not_read: ({ detail }) => `That file can't be read: ${detail}`,
  not_an_export: () => "That file is not an export from this app, or it has been cut short.",
  damaged_export: () => "That export is damaged, so nothing was imported.",
  newer_export: () => "That export is from a newer version. Update the app to import it.",
  export_not_written: ({ detail }) => `The file could not be written: ${detail}`,
  backup_not_written: ({ detail }) => `No backup could be made, so nothing was imported: ${detail}`,
  json: ({ detail }) => `That is not a puzzle: ${detail}`,
  out_of_range: ({ what, min, max, found }) => `${QUANTITIES[what]} must be from ${min} to ${max}, not ${found}.`,
  overfull_tube: ({ tube, layers, capacity }) => `Tube ${tube} has ${layers} layers but holds only ${capacity}.`,
  uneven_colour: ({ colour, layers, capacity }) =>
    `Colour ${colour} has ${counted(layers, "layer")}, which can't fill whole tubes of ${capacity}.`,
  tile_count: ({ width, height, found }) =>
    `A ${width} × ${height} board needs ${width * height} numbers, not ${found}.`,
  stray_tile: ({ tile, highest }) => `Tile ${tile} does not belong on a board whose highest tile is ${highest}.`,
  doubled_tile: ({ tile, missing }) => `Tile ${tile} appears twice and ${missing} is missing.`,
};
