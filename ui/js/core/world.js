/** A world is a folder of ui/worlds. Its styles load when they are first needed. */
import { element, loadImage, loadStylesheet } from "./dom.js";

const PICTURE_VARIABLES = ["--backdrop", "--vessel", "--shelf"];
const ADDRESS = /url\("(.+?)"\)/g;

/** @type {Map<string, Promise<unknown>>} */
const requests = new Map();
/** @type {Set<string>} */
const finished = new Set();

/** Resolves once `data-world` can be set to this name. @param {string} name */
export function loadWorld(name) {
  const request = requests.get(name) ?? requestWorld(name);
  requests.set(name, request);
  return request;
}

/** Whether there is nothing to wait for. A world that failed to load is drawn plain. @param {string} name */
export const isWorldReady = (name) => finished.has(name);

/** @param {string} name */
async function requestWorld(name) {
  const address = new URL(`../../worlds/${name}/world.css`, import.meta.url).href;
  await Promise.allSettled([loadStylesheet(address)]);
  // A launch does not wait for pictures: the styles have the colours of the sky, and the pictures follow.
  const replacesAnother = document.documentElement.hasAttribute("data-world");
  if (replacesAnother) await Promise.all(picturesOf(name).map(loadImage));
  finished.add(name);
}

/** The addresses of a world's pictures, in the theme in use. @param {string} name */
function picturesOf(name) {
  const sample = element("div", { "data-world": name, hidden: true });
  document.body.append(sample);
  const style = getComputedStyle(sample);
  const values = PICTURE_VARIABLES.map((variable) => style.getPropertyValue(variable)).join();
  sample.remove();
  return [...values.matchAll(ADDRESS)].map(([, address]) => address);
}
