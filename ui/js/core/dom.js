/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Builds an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function vector(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  update(node, attributes);
  setChildren(node, ...children);
  return node;
}

/**
 * Sets attributes, `--variables` and `onevent` listeners. An attribute that is false or null is removed.
 * @param {HTMLElement | SVGElement} node
 * @param {Attributes} attributes
 */
export function update(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value === null ? null : text);
    else if (value === false || value === null || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}

/**
 * @param {Element} node
 * @param {Child[]} children
 */
export function setChildren(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Returns a test of whether a value differs from the one it was last given. */
export function changeWatcher() {
  /** @type {string | undefined} */
  let last;
  return (/** @type {unknown} */ value) => {
    const before = last;
    last = JSON.stringify([value]);
    return last !== before;
  };
}

/** Gives the focus to the first match, if there is one. @type {(parent: ParentNode, selector: string) => void} */
export function focusOn(parent, selector) {
  /** @type {HTMLElement | null} */ (parent.querySelector(selector))?.focus();
}

/** Drops all but the digits from a field, and returns them. Full-width digits count. @param {HTMLInputElement} input */
export function keepDigits(input) {
  input.value = input.value.normalize("NFKC").replace(/\D/g, "");
  return input.value;
}

/** Resolves once the styles apply. @param {string} href */
export function loadStylesheet(href) {
  return new Promise((onload, onerror) => {
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Resolves to `null` if it fails to load. @type {(src: string) => Promise<HTMLImageElement | null>} */
export function loadImage(src) {
  const image = element("img", { src });
  return new Promise((resolve) => update(image, { onload: () => resolve(image), onerror: () => resolve(null) }));
}
