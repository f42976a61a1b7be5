// Steps in the editor, and in the solution that it leads to.
import { until } from "./driver.js";
import { launch } from "./edition.js";
import { PHONE } from "./page.js";
import { Profile, STILL } from "./profile.js";

/** Starts the app as a new player, in its first window, and opens the editor. */
export async function openEditor(t) {
  const app = await launch(t);
  await app.click('[data-open="editor"]');
  return app;
}

/** Opens the editor in a window of a phone's size, with animation off. */
export async function openNarrowEditor(t, settings = {}) {
  const app = await launch(t, new Profile().with({ settings: { ...STILL, ...settings } }));
  await app.resize(...PHONE);
  await app.click('[data-open="editor"]');
  return app;
}

/** The editor's tubes, such as "0,1/1,0//". */
export const layers = (app) =>
  app.run(() => [...document.querySelectorAll(".editor .tube")].map((tube) => tube.dataset.layers).join("/"));

/** Chooses a picture, and waits until it stands beside its puzzle. */
export async function importPicture(app, path) {
  await app.choose(path);
  await app.find(".source img");
}

/** The sides of the crop frame, in ten-thousandths of the picture: left, top, right and bottom. */
export const cropOf = async (app) => (await app.attribute("[data-crop]", "data-crop")).split(",").map(Number);

/** Drags the frame's corners to an area, given in pixels of a drawn screenshot. */
export async function dragCrop(app, [left, top, right, bottom]) {
  const now = await cropOf(app);
  const [{ width, height }] = await app.boxes("[data-crop]");
  const by = (x, y, side) => [
    Math.round((x / 720 - now[side] / 10_000) * width),
    Math.round((y / 1280 - now[side + 1] / 10_000) * height),
  ];
  await app.mouse('[data-corner="top_left"]', "down", by(left, top, 0), "up");
  await app.mouse('[data-corner="bottom_right"]', "down", by(right, bottom, 2), "up");
}

export async function readCrop(app) {
  await app.act("read-crop");
  await until(async () => !(await app.count("[aria-busy]")), "the reading");
}

/** Turns every page of a solution, and returns what its steps say to a screen reader. */
export async function followToTheEnd(app) {
  const labels = () => [...document.querySelectorAll(".chips .chip")].map((chip) => chip.getAttribute("aria-label"));
  const steps = [];
  await app.find(".follow .chip");
  while (!(await app.count("[data-finished]"))) {
    steps.push(...(await app.run(labels)));
    await app.act("next");
  }
  return steps;
}

/** The two tubes that an instruction to pour names, counted from 0. */
export const tubesIn = (words) =>
  /tube (\d+) into (\d+)/
    .exec(words)
    .slice(1)
    .map((tube) => tube - 1);
