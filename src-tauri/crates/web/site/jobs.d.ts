// The types of `jobs.js`, which `scripts/package web` generates from `../src/jobs`.

export { default } from "./engine.js";

interface Client {
  report(json: string): void;
  hasLeft(now: number): boolean;
}

export function runJob(json: string, file: Uint8Array, client: Client): void;
export function loadTables(name: string, file: { read(buffer: Uint8Array): number }): boolean;
export function buildTables(name: string, file: { write(bytes: Uint8Array<ArrayBuffer>): void }): void;

declare global {
  /** Only workers have it. */
  class FileReaderSync {
    readAsArrayBuffer(blob: Blob): ArrayBuffer;
  }
}
