/** The title screen. Its first paint waits for no board: those fade into places that are kept for them. */
/** @import { Game } from "../../games/game.js" */
/** @import { KindStatus, View } from "../../rust.js" */
import { act, query, settled } from "../../core/backend.js";
import { changeWatcher, element, setChildren, setText, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { allGames, gameName, partsLoaded, partsOf } from "../../games/index.js";
import { isSameMode, modeName } from "../../games/mode-name.js";
import { begin } from "../../widgets/begin.js";
import { gameOpener } from "../../widgets/buttons.js";
import { icon } from "../../widgets/icons.js";
import { followOffer } from "./follow-offer.js";
import { logo } from "./logo.js";

/** The other screens and their styles load after this one, and actions wait for them. @type {<Module>(load: () => Promise<Module>) => Promise<Module>} */
const onceLoaded = (load) => settled().then(load);
const dailySheet = () => onceLoaded(() => import("../journey/daily.js"));
const mapSheet = () => onceLoaded(() => import("../journey/map.js"));
const labSheet = () => onceLoaded(() => import("../lab/examples.js"));
const settingsSheet = () => onceLoaded(() => import("../sheets/settings.js"));

/** A round key over its label. @type {typeof gameOpener} */
const roundOpener = (place, glyph, label, onclick) =>
  element(
    "button",
    { "data-open": place, onclick },
    element("span", { class: "button game" }, icon(glyph)),
    element("span", {}, label),
  );

/** @param {View} view */
export function homeScreen(view) {
  const entries = allGames.map((game) => gameEntry(game, view));
  const offer = followOffer();
  const node = element(
    "main",
    { class: "home" },
    logo(),
    element("div", { class: "games" }, ...entries.map((entry) => entry.node)),
    offer.node,
    element(
      "footer",
      {},
      roundOpener("daily", "calendar", t("daily.title"), async () => (await dailySheet()).openDaily()),
      roundOpener("editor", "photo", t("follow.entry"), () => act({ type: "edit", entry: null })),
      roundOpener("lab", "lab", t("lab.short"), async () => (await labSheet()).openLabExamples(view)),
      roundOpener("settings", "settings", t("settings.title"), async () => (await settingsSheet()).openSettings(view)),
    ),
  );

  /** @param {View} next */
  function draw(next) {
    view = next;
    for (const entry of entries) entry.draw(view);
    offer.draw(view);
    node.classList.toggle("offering", view.home.following !== null);
  }
  return { node, draw };
}

/** @type {(game: Game, view: View) => { node: HTMLElement, draw: (view: View) => void }} */
function gameEntry(game, view) {
  const { kind } = game;
  const name = gameName(kind);
  const play = () => begin({ type: "open", game: kind });
  const place = element("div", { class: "own-board", "aria-hidden": "true", "data-once": true, onclick: play });
  const tallies = element("span", { class: "tallies" });
  const map = element(
    "button",
    { class: "map-opener", "data-open": "map", onclick: async () => (await mapSheet()).openMap(kind) },
    element("b", {}, name),
    tallies,
    element("span", {}, t("common.map"), icon("forward")),
  );
  const resumes = element("small", {}, t("home.continue"));
  const mode = element("span");
  const label = element("span", {}, element("span", { class: "unseen" }, name), resumes, mode);
  const node = element(
    "section",
    { class: "game-entry", "data-entry": kind, "aria-label": name },
    place,

    // Before the name above it, so that Tab comes to it first.
    element("button", { class: "button go", "data-game": kind, onclick: play }, icon("play"), label),
    element("h2", {}, map),
    element(
      "div",
      { class: "ways" },
      gameOpener("quick", "bolt", t("rounds.names.quick"), () =>
        begin({ type: "resume", mode: { type: "quick", game: kind } }),
      ),
      gameOpener("free", "shuffle", t("home.freePlay"), () =>
        settled().then(() => partsOf({ game: kind }).freePlay(view)),
      ),
    ),
  );
  const boardChanged = changeWatcher();

  async function drawBoard() {
    await partsLoaded;
    const shown = await query("home_board", { game: kind });
    if (!boardChanged([shown, view.settings, view.look])) return;
    setChildren(place, shown && (await game.homeBoard(shown, view)));
    place.classList.toggle("undealt", !shown);
  }

  /** @param {View} next */
  function draw(next) {
    view = next;
    const status = view.home[kind];
    setText(mode, modeName(status.next, kind));
    update(resumes, { hidden: !isSameMode(status.unfinished[0]?.mode, status.next) });
    setChildren(tallies, ...talliesOf(status));
    drawBoard();
  }
  return { node, draw };
}

/** Stars always, and the others once there are any. @param {KindStatus} status */
const talliesOf = ({ stars, trophies, streak }) => [
  tally("star", stars, t("common.stars", { count: stars })),
  trophies > 0 && tally("trophy", trophies, t("home.trophies", { count: trophies })),
  streak > 0 && tally("flame", streak, t("daily.streak", { count: streak })),
];

/** @type {(glyph: "star" | "trophy" | "flame", count: number, label: string) => HTMLElement} */
const tally = (glyph, count, label) =>
  element("span", { "data-tally": glyph, role: "img", "aria-label": label, title: label }, icon(glyph), String(count));
