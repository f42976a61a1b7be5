/** The two WebAssembly modules. Each is fetched when it is first wanted. */

/** @typedef {"engine" | "jobs"} ModuleName */

/** @type {Map<ModuleName, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/** It is gzipped beforehand, since a plain file server compresses nothing. @param {ModuleName} name */
async function compile(name) {
  const response = await fetch(new URL(`${name}.bin`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.bin could not be fetched: ${response.status}`);
  const wasm = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/** After a failure, the next call tries again. @param {ModuleName} name */
export function moduleNamed(name) {
  const module = compiled.get(name) ?? compile(name);
  compiled.set(name, module);
  module.catch(() => compiled.delete(name));
  return module;
}
