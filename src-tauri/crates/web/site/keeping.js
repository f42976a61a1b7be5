/** What keeps the site and its save on the device: the offline copy, installing, and persistent storage. */

/** Remembers that the player has been told that the save may be cleared. */
const TOLD = "tubes-and-tiles-told";

/** Only Chromium's browsers offer this. @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let installOffer;

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would pop up over the game.
  event.preventDefault();
  installOffer = /** @type {typeof installOffer} */ (event);
});

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Returns false where the player has to use the browser's menu. */
export async function install() {
  const offer = installOffer;
  installOffer = undefined;
  await offer?.prompt();
  return Boolean(offer);
}

/** Asks the browser never to clear the save. Returns whether the player is yet to be told that it may. */
export async function askToPersist() {
  // Firefox would put the question again at each visit. Installing may change the answer.
  if (localStorage.getItem(TOLD) && !isInstalled()) return false;
  // A page that is not served securely has no `storage`.
  const isPersistent = await navigator.storage?.persist();
  return !isPersistent && !isInstalled();
}

export const noteTold = () => localStorage.setItem(TOLD, "true");

/** Call once this tab has the save. Earlier builds are then in use nowhere, and their copies can go. */
export async function keepOffline() {
  // Nor has it a `serviceWorker`, and nor have some private windows. The site then works online.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  if (!registration) return;
  registration.active?.postMessage(import.meta.url);
  // An installed site may be left open for weeks. With no network, the next try will do.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}
