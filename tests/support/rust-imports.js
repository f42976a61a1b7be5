// Finds the import circles of a Rust crate. `sources` is a Map from each file's path under `src` to its text.
import { posix } from "node:path";
import { parser } from "@lezer/rust";

const ROOT_FILE = /^(lib|main)\.rs$/;
const RELATIVE_STEPS = new Map(Object.entries({ crate: "/", super: "..", self: "." }));
const DEFINING_KEYWORDS = ["struct", "enum", "trait", "type", "fn", "const", "static"];

function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** What a file brings in by `use`, the paths that its code spells out, and the names that it defines. */
function readModule(file, text) {
  const textOf = (node) => text.slice(node.from, node.to);
  const segmentsOf = (node) => textOf(node).split("::");
  const module = { file, uses: [], paths: [], defines: new Set() };

  /** Flattens `a::{b, c as d}`. */
  function readUse(tree, prefix, isReExport) {
    const list = tree.name === "UseList" ? tree : tree.getChild("UseList");
    if (list) {
      const stem = text.slice(tree.from, list.from).split("::").slice(0, -1);
      const members = childrenOf(list).filter(({ name }) => !/^[{,}]$|Comment$/.test(name));
      for (const member of members) readUse(member, [...prefix, ...stem], isReExport);
      return;
    }
    const isRenamed = tree.name === "UseAsClause";
    const path = [...prefix, ...segmentsOf(isRenamed ? tree.firstChild : tree)].filter((segment) => segment !== "self");
    module.uses.push({ path, name: isRenamed ? textOf(tree.lastChild) : path.at(-1), isReExport });
  }

  /** Paths and definitions are read from tokens, as the inside of a macro has no other structure. */
  function readToken(token) {
    const word = textOf(token).replace("$", "");
    if (DEFINING_KEYWORDS.includes(module.paths.at(-1)?.at(-1))) module.defines.add(word);
    if (text.endsWith("::", token.from)) module.paths.at(-1).push(word);
    else if (word !== "::") module.paths.push([word]);
  }

  function enter({ name, node }) {
    if (name === "AttributeItem" && textOf(node).startsWith("#[cfg(test)]")) return false;
    if (name === "UseDeclaration") {
      readUse(node.lastChild.prevSibling, [], node.getChild("Vis") !== null);
      return false;
    }
    if (!node.firstChild && node.to > node.from) readToken(node);
  }

  parser.parse(text).iterate({ enter });
  return { ...module, paths: module.paths.filter((path) => path.length > 1) };
}

/** Each import as `{ from, to, isReExport }`, where `to` is the file that defines the name, however it is reached. */
function importsIn(sources) {
  const isTest = (file) => /(^|\/)tests(\/|\.rs$)/.test(file);
  const isSecondRoot = (file) => file === "main.rs" && sources.has("lib.rs");
  const placeOf = (file) => posix.join("/", file.replace(ROOT_FILE, "").replace(/(\/mod)?\.rs$/, ""));
  const files = [...sources.keys()].filter((file) => !isTest(file) && !isSecondRoot(file));
  const modules = new Map(files.map((file) => [placeOf(file), readModule(file, sources.get(file))]));

  /** The module that defines what `path` names in `module`, or nothing if it is another crate's. */
  function resolve(module, path, followed = []) {
    const [name, ...rest] = path;
    if (name === undefined || name === "*") return module;
    const next = modules.get(posix.resolve(placeOf(module.file), RELATIVE_STEPS.get(name) ?? name));
    if (next) return resolve(next, rest, followed);
    const use = module.uses.find((use) => use.name === name && !followed.includes(use));
    if (use) return resolve(module, [...use.path, ...rest], [...followed, use]);
    if (module.defines.has(name)) return module;
    const globs = module.uses.filter((use) => use.name === "*" && !followed.includes(use));
    return globs.map((use) => resolve(module, [...use.path.slice(0, -1), ...path], [...followed, use])).find(Boolean);
  }

  return [...modules.values()].flatMap((module) =>
    [...module.uses, ...module.paths.map((path) => ({ path }))]
      .map(({ path, isReExport }) => ({ from: module.file, to: resolve(module, path)?.file, isReExport }))
      .filter(({ to }) => to),
  );
}

/** The fewest imports that lead from the group `start` back to it through another, if any do. */
function circleFrom(start, imports, groupOf) {
  const routes = new Map([[start, []]]);
  for (const [group, route] of routes) {
    for (const step of imports.filter(({ from }) => groupOf(from) === group)) {
      const next = groupOf(step.to);
      if (next === start && group !== start) return [...route, step];
      if (!routes.has(next)) routes.set(next, [...route, step]);
    }
  }
  return [];
}

/** Circles among groups of files, as "a → b, b → a". Every group that is in any circle is in one of these. */
function circles(imports, groupOf) {
  const found = [];
  for (const group of new Set(imports.map(({ from }) => groupOf(from)))) {
    const isReported = found.flat().some(({ from }) => groupOf(from) === group);
    if (!isReported) found.push(circleFrom(group, imports, groupOf));
  }
  return found
    .filter((circle) => circle.length)
    .map((circle) => circle.map(({ from, to }) => `${from} → ${to}`).join(", "));
}

/** A file that only passes names on, by `pub use`, is in no circle. */
export function fileCircles(sources) {
  const imports = importsIn(sources).filter(({ isReExport }) => !isReExport);
  return circles(imports, (file) => file);
}

/** Circles among the crate's top-level modules, each with all the files under it. Only the root may pass names on. */
export function moduleCircles(sources) {
  const imports = importsIn(sources).filter(({ from, isReExport }) => !(isReExport && ROOT_FILE.test(from)));
  return circles(imports, (file) => file.split(/[/.]/)[0]);
}
