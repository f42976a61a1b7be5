/** Reads the catalogue of the language in use. docs/languages.md describes the format, which is i18next's JSON v4. */

/** @typedef {typeof import("../../locales/en.json")} Catalogue */
/** @template {string} Name @typedef {Name extends `${infer Stem}_${"one" | "other"}` ? Stem : Name} WithoutPlural */
/**
 * @template Group
 * @typedef {{
 *   [Name in keyof Group & string]: Group[Name] extends string ? WithoutPlural<Name> : `${Name}.${KeysIn<Group[Name]>}`
 * }[keyof Group & string]} KeysIn
 */
/** @typedef {KeysIn<Catalogue>} Key */
/** `count` chooses a plural form, and `context` a variant. @typedef {{ count?: number, context?: string | false }} Variant */
/** A word that a sentence may ask for in another grammatical form. @typedef {(form?: string) => string} Inflected */
/** @typedef {Variant & Record<string, unknown>} Values */

const PLACEHOLDER = /\{\{(.+?)\}\}/;
/** Such as `date, datetime(month: short; day: numeric)`. */
const NAME_FORMAT_OPTIONS = /^(\w+)(?:,\s*(\w+)(?:\((.*)\))?)?$/;

/** @type {Record<string, (locale: string, options: Record<string, string>) => (value: any) => string>} */
const FORMATS = {
  number: (locale, options) => new Intl.NumberFormat(locale, options).format,
  datetime: (locale, options) => new Intl.DateTimeFormat(locale, options).format,
  list(locale, options) {
    const list = new Intl.ListFormat(locale, options);
    return (items) => list.format(items.map(String));
  },
  inflect(_, { form }) {
    return (word) => (word instanceof Function ? word(form) : word);
  },
};

/** The tag of the language in use. */
export let language = "en";
/** What stands between seconds and their fraction. */
export let decimalSign = ".";
/** Each text by its whole key, in pieces: every second one is what stood between braces. @type {Map<string, string[]>} */
let texts = new Map();
/** @type {Intl.PluralRules} */
let plurals;
/** By placeholder. They are slow to make, and a move names every piece on the board. @type {Map<string, (values: Values) => unknown>} */
const fillers = new Map();

/** @type {(tag: string, catalogue: object) => void} */
export function useCatalogue(tag, catalogue) {
  language = tag;
  texts = new Map(flattened(catalogue));
  plurals = new Intl.PluralRules(tag);
  decimalSign = (0.5).toLocaleString(tag)[1];
  fillers.clear();
}

/** @type {(group: object, prefix?: string) => [string, string[]][]} */
const flattened = (group, prefix = "") =>
  Object.entries(group).flatMap(([name, entry]) =>
    typeof entry === "string" ? [[prefix + name, entry.split(PLACEHOLDER)]] : flattened(entry, `${prefix}${name}.`),
  );

/** For a key that is made from outside data. @type {(key: string) => key is Key} */
export const isKey = (key) => texts.has(key) || texts.has(`${key}_other`);

/** Translates. @type {(key: Key, values?: Values) => string} */
export function t(key, values = {}) {
  const pieces = piecesFor(key, values);
  // Most texts have no placeholder, and each view asks for many.
  return pieces.length === 1 ? pieces[0] : filled(pieces, values).join("");
}

/** The same, in pieces, for a sentence whose values are elements. @type {(key: Key, values?: Values) => (string | Node)[]} */
export const tParts = (key, values = {}) => filled(piecesFor(key, values), values);

/** Each text of a group that has no placeholders, by its name. @param {keyof Catalogue} group */
export function textsUnder(group) {
  const own = [...texts].filter(([key]) => key.startsWith(`${group}.`));
  return Object.fromEntries(own.map(([key, [text]]) => [key.slice(group.length + 1), text]));
}

/** Whole sentences, one after another. @param {string[]} list */
export const sentences = ([head = "", ...rest]) =>
  rest.reduce((first, second) => t("join.sentences", { first, second }), head);

/** An enumeration, with no "and". What is false or empty is left out. @param {(string | false | null | undefined)[]} items */
export const listed = (items) => t("join.items", { items: items.filter(Boolean) });

/** @type {(number: number, options?: Intl.NumberFormatOptions) => string} */
export const numberText = (number, options) => number.toLocaleString(language, options);

/** @param {number} percent */
export const percentText = (percent) => numberText(percent / 100, { style: "percent" });

/** The most specific text that the catalogue has. @type {(key: Key, variant: Variant) => string[]} */
function piecesFor(key, { count, context }) {
  const inContext = context ? formOf(`${key}_${context}`, count) : undefined;
  return inContext ?? formOf(key, count) ?? [key];
}

/** @type {(stem: string, count?: number) => string[] | undefined} */
function formOf(stem, count) {
  if (count === undefined) return texts.get(stem);
  // As in i18next, any language may have a text for none.
  const forNone = count === 0 ? texts.get(`${stem}_zero`) : undefined;
  return forNone ?? texts.get(`${stem}_${plurals.select(count)}`) ?? texts.get(`${stem}_other`) ?? texts.get(stem);
}

/** @type {(pieces: string[], values: Values) => (string | Node)[]} */
const filled = (pieces, values) => pieces.map((piece, index) => (index % 2 ? fill(piece, values) : piece));

/** @type {(placeholder: string, values: Values) => string | Node} */
function fill(placeholder, values) {
  const filler = fillers.get(placeholder) ?? fillerFor(placeholder);
  fillers.set(placeholder, filler);
  const value = filler(values) ?? "";
  return value instanceof Object && "nodeType" in value ? /** @type {Node} */ (value) : String(value);
}

/** @type {(placeholder: string) => (values: Values) => unknown} */
function fillerFor(placeholder) {
  const [, name, formatName, written] = NAME_FORMAT_OPTIONS.exec(placeholder) ?? [];
  if (!formatName) return fillerFor(`${name}, inflect`);
  const pairs = written?.split(";").map((option) => option.split(":").map((word) => word.trim()));
  const { locale = language, ...options } = Object.fromEntries(pairs ?? []);
  const format = FORMATS[formatName](locale, options);
  return (values) => format(values[name]);
}
