// The types of `engine.js`, which `scripts/package web` generates from `../src/engine`.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;

export interface Host {
  today(): number;
  seed(): bigint;
  send(channel: number, json: string): void;
  startJob(number: number, lane: string, json: string, file: Uint8Array): void;
  stopJob(number: number): void;
  prepareTables(name: string): void;
}

export class WebEngine {
  constructor(host: Host, files: import("./files.js").Files, locale: string, linkAddress: string);
  callWithJson(name: string, json: string): Promise<string | ArrayBuffer>;
  callWithBytes(name: string, bytes: Uint8Array): Promise<string | ArrayBuffer>;
  takeResult(job: number, json: string): void;
  endJob(job: number): void;
  exportProgress(): Uint8Array<ArrayBuffer>;
}

export { runJob } from "./jobs.js";
