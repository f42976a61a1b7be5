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
  function say(name) {
    var selector = "[data-message=" + name + "]";
    var inOwnLanguage = document.querySelector(selector + "[lang|='" + navigator.language.split("-")[0] + "']");
    var message = /** @type {HTMLElement} */ (inOwnLanguage || document.querySelector(selector));
    message.removeAttribute("hidden");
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
  addModule("shell.js");
  addModule("../js/main.js");
})();
