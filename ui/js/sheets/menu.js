import { act, currentView } from "../backend.js";
import { text } from "../text.js";
import { link } from "./controls.js";
import { closeAfter, openSheet } from "./sheet.js";

export function openMenu() {
  const { game } = currentView();
  if (!game) return;
  openSheet(
    "menu",
    text.menu,
    link(
      { name: "extra-tube", label: text.extraTube },
      "tube",
      () => closeAfter(act({ type: "extra_tube" })),
      game.can.extra_tube,
    ),
  );
}
