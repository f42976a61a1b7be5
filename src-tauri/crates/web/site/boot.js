// Starts the page, unless the browser is too old for it. So this file alone keeps to what any browser can read.
(function () {
  /** The smallest module with a SIMD instruction: one function, which returns `i8x16.splat(0)`. */
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  var folder = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]")).src.replace(/[^/]*$/, "");

  function isNewEnough() {
    return (
      "WebAssembly" in window &&
      "DecompressionStream" in window &&
      WebAssembly.validate(new Uint8Array(SIMD)) &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("container-type", "size")
    );
  }

  /** The page has each message in every language, with English first. @param {string} name */
  function messageFor(name) {
    var parts = navigator.language.split("-");
    // The second part is a script or a region: "zh-Hant" and "zh-TW" both find their own.
    var exact = "[data-locales~='" + parts.slice(0, 2).join("-") + "']";
    var selector = "[data-message=" + name + "]";
    return /** @type {HTMLElement} */ (
      document.querySelector(selector + exact) ||
        document.querySelector(selector + "[lang|='" + parts[0] + "']") ||
        document.querySelector(selector)
    );
  }

  /** @param {string} name */
  function say(name) {
    messageFor(name).removeAttribute("hidden");
  }

  /** A first visit is in the system's language. A later one may be in another, and has the offline copy. */
  function preloadCatalogue() {
    if (navigator.serviceWorker && navigator.serviceWorker.controller) return;
    var link = document.createElement("link");
    link.rel = "preload";
    link.as = "fetch";
    link.crossOrigin = "anonymous";
    link.href = folder + "../locales/" + messageFor("notLoaded").lang + ".json";
    document.head.appendChild(link);
  }

  /** They run in the order in which they are added. @param {string} path */
  function addModule(path) {
    var script = document.createElement("script");
    script.type = "module";
    script.async = false;
    script.src = folder + path;
    script.onerror = sayNotLoaded;
    document.head.appendChild(script);
  }

  function sayNotLoaded() {
    say("notLoaded");
  }

  if (!isNewEnough()) return say("tooOld");
  addEventListener("enginefailed", sayNotLoaded);
  preloadCatalogue();
  addModule("shell.js");
  addModule("../js/main.js");
})();
