/** The app's name in the logo's style. The styles hide it in a language whose lettering is drawn. */
import { element, vector } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** As in the drawn lettering: each piece's light, shade and side. */
const INKS = {
  top: ["#f2feff", "#5fd4ff", "#2277dd"],
  link: ["#ffd0de", "#ff6b96", "#c22a62"],
  bottom: ["#fff6b8", "#ffb81f", "#d9690b"],
};
/** From back to front. */
const COATS = ["outline", "side", "front"];
const LINE_WIDTH = 304;
const LARGEST_SIZE = 92;
const LINK_SCALE = 0.72;
const LINK_GAP = 0.14;
/** In ems. The letters of Chinese, Japanese and Korean are square. */
const LETTER_WIDTH = 0.62;
const FIRST_SQUARE_LETTER = "\u2e80";

/** @param {string} words */
const widthOf = (words) =>
  [...words].reduce((sum, letter) => sum + (letter < FIRST_SQUARE_LETTER ? LETTER_WIDTH : 1), 0);

/** @param {keyof typeof INKS} piece */
function gradient(piece) {
  const [light, shade] = INKS[piece];
  const stops = [
    vector("stop", { offset: 0.25, "stop-color": light }),
    vector("stop", { offset: 0.8, "stop-color": shade }),
  ];
  return vector("linearGradient", { id: `ink-${piece}`, x2: 0, y2: 1 }, ...stops);
}

/** @type {(piece: keyof typeof INKS, scale?: number, gap?: number) => SVGElement} */
function span(piece, scale = 1, gap = 0) {
  const attributes = {
    "font-size": `${scale}em`,
    dx: `${gap}em`,
    fill: `url(#ink-${piece})`,
    "--side": INKS[piece][2],
  };
  return vector("tspan", attributes, t(`logo.${piece}`));
}

export function logo() {
  const lowerWidth = widthOf(t("logo.link")) * LINK_SCALE + LINK_GAP + widthOf(t("logo.bottom"));
  const size = Math.min(LARGEST_SIZE, LINE_WIDTH / Math.max(widthOf(t("logo.top")), lowerWidth));
  const lines = COATS.flatMap((coat) => [
    vector("text", { class: coat, y: "-0.2em" }, span("top")),
    vector("text", { class: coat, y: "0.88em" }, span("link", LINK_SCALE), span("bottom", 1, LINK_GAP)),
  ]);
  const lettering = vector(
    "svg",
    { viewBox: "-165 -113 330 226", "font-size": size, "aria-hidden": "true" },
    gradient("top"),
    gradient("link"),
    gradient("bottom"),
    vector("g", { transform: "rotate(-4)" }, ...lines),
  );
  const name = element("span", { class: "unseen" }, t("common.appName"));
  return element("h1", { class: "logo" }, element("div", {}, lettering), name);
}
