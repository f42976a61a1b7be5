// Starts a browser or the real app under its driver, and speaks the WebDriver protocol to it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

// A driver has a process group of its own, which Ctrl+C misses. Exiting runs the handler that kills it.
process.once("SIGINT", () => process.exit(130));

/** Calls `probe` until it returns something truthy. */
export async function until(probe, what, ms = 20_000) {
  for (const deadline = Date.now() + ms; Date.now() < deadline; await sleep(15)) {
    const result = await probe();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A killed process holds its files until its last thread has left the disk. After that it is gone, or a zombie. */
export function hasEnded(pid) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    return /^State:\s+Z/m.test(status) && /^Threads:\s+1$/m.test(status);
  } catch {
    return true;
  }
}

export async function drive(program, options, env) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], {
    env: { ...process.env, ...env },
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  const killAll = () => {
    process.off("exit", killAll);
    if (driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid, "SIGKILL");
  };
  // Before the profiles are removed, which a running browser would write to.
  process.prependListener("exit", killAll);
  driver.unref();

  async function request(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const options = { method, headers, body: body && JSON.stringify(body), signal: AbortSignal.timeout(120_000) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, options)).json();
    if (value?.error) throw new Error(`${path.split("/").at(-1)}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => request("GET", "/status").catch(() => false), "the driver");
  const capabilities = { alwaysMatch: { ...options, timeouts: { script: 110_000 } } };
  const askedAt = performance.now();
  const { sessionId } = await request("POST", "/session", { capabilities });
  const pid = Number(execFileSync("pgrep", ["-P", String(driver.pid)], { encoding: "utf8" }).split("\n")[0]);
  return {
    askedAt,
    send: (method, path, body) => request(method, `/session/${sessionId}${path}`, body),
    pid,
    /** SIGKILL, for the app and all that it started. */
    async kill() {
      const exited = driver.exitCode === null && driver.signalCode === null && once(driver, "exit");
      driver.ref();
      killAll();
      await exited;
      await until(() => hasEnded(pid), "the app to end");
    },
  };
}
