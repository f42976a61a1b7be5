/** Tubes that were read from a picture. On a narrow screen each row stands under that row of the picture. */
/** @import { Entry, View } from "../../../rust.js" */
/** @import { Screenshot } from "../../../widgets/cutout.js" */
/** @import { Checker, PictureBoard, Spot } from "../../game.js" */
import { changeEntry } from "../../../core/backend.js";
import { element, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { cutout } from "../../../widgets/cutout.js";
import { colourName, paintsOf } from "../colours.js";
import { pourChoice } from "../custom.js";
import { contextOf } from "../rules.js";
import { brushes, stroke, tubeCounter } from "./brushes.js";
import { isCovered, openCoveredSheet } from "./covered.js";
import { scrolls, slotBoard } from "./slots.js";

/** @type {(checker: Checker) => PictureBoard} */
export function pictureBoard({ choose, fix }) {
  /** @type {View} */
  let latest;
  const slots = slotBoard((spot) => {
    const [tube] = spot;
    return latest.editor && isCovered(latest.editor.entry, tube) ? openCoveredSheet(tube, latest) : choose(spot);
  });
  const palette = brushes((brush) => fix((spot) => stroke(brush, spot, latest)));
  const counter = tubeCounter();
  const rule = pourChoice(undefined, (pour) => changeEntry({ type: "pour_rule", pour }));
  /** The strips of the picture, one over each row of tubes. @type {{ node: HTMLElement, show: ReturnType<typeof cutout>["show"] }[]} */
  const bands = [];
  /** @type {number[]} */
  let rowOfTube = [];
  /** @type {Spot | undefined} */
  let marked;

  /** @param {number} row */
  function addBand(row) {
    const { node, show } = cutout();
    const band = element("span", { class: "band", "--row-number": row }, node);
    slots.board.append(band);
    return { node: band, show };
  }

  /** @type {(entry: Entry, screenshot: Screenshot | null) => void} */
  function drawRows({ area, rows }, screenshot) {
    if (!area || rows.length === 0) return;
    const asPictured = rows.flatMap(([tubes], row) => Array(tubes).fill(row));
    // A tube that has been added joins the last row.
    rowOfTube = slots.tubes.map((_, tube) => asPictured[tube] ?? rows.length - 1);
    slots.tubes.forEach(({ node }, tube) => update(node, { "--row-number": rowOfTube[tube] }));
    const widest = Math.max(...rows.map((_, row) => rowOfTube.filter((other) => other === row).length));
    update(slots.board, { "data-banded": true, "--widest": widest, "--bands": rows.length });
    rows.forEach(([, [, top, , bottom]], row) => {
      bands[row] ??= addBand(row);
      // All rows are as wide as the board, so that they are shown at one scale.
      bands[row].show(screenshot, [area[0], top, area[2], bottom]);
    });
  }

  /** @type {PictureBoard["draw"]} */
  function draw({ entry }, view, spot, screenshot) {
    const { draft } = entry;
    if (draft.game !== "water") return;
    latest = view;
    marked = spot;
    slots.draw(entry, view);
    drawRows(entry, screenshot);
    const place = spot && `${spot[0] + 1},${spot[1] + 1}`;
    for (const slot of slots.board.querySelectorAll("button")) {
      update(slot, { "aria-current": slot.dataset.slot === place && "true" });
    }
    palette.draw(view, spot && draft.tubes[spot[0]]?.[spot[1]]);
    counter.draw(draft.tubes.length);
    for (const choice of rule.querySelectorAll("button")) {
      update(choice, { "aria-pressed": String(choice.value === draft.pour) });
    }
  }

  function reveal() {
    if (!marked) return;
    const [tube] = marked;
    bands[rowOfTube[tube]]?.node.scrollIntoView({ block: "nearest" });
    slots.tubes[tube]?.node.scrollIntoView({ block: "nearest" });
  }

  const words = () => ({ fix: t("water.editor.check.fix"), choose: t("water.editor.check.choose") });
  return {
    stage: slots.stage,
    values: palette.node,
    shape: counter.node,
    rule,
    draw,
    words,
    describe,
    reveal,
    scrolls,
  };
}

/** @type {PictureBoard["describe"]} */
function describe({ draft }, [tube, layer], view) {
  const colour = draft.game === "water" ? draft.tubes[tube]?.[layer] : undefined;
  const holds = colour === undefined ? t("water.editor.air") : colourName(colour, paintsOf(view));
  const name = t("water.tube.name", { number: tube + 1 });
  return t("water.editor.slot", { tube: name, layer: layer + 1, holds, context: contextOf(view) });
}
