// A plain file server on loopback, with no header but the type and the length.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** Serves `server.folder` under `prefix`, and lists what it lacked in `server.missing`. Port 0 is any that is free. */
export async function serve(folder, port = 0, prefix = "/") {
  const server = createServer(async (request, response) => {
    try {
      // Parsing has resolved any `..`.
      const path = new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html");
      if (!path.startsWith(prefix)) throw new Error("outside the site");
      const body = await readFile(join(server.folder, path.slice(prefix.length)));
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
    } catch {
      // A browser asks for this by itself, on a page that names no icon.
      if (request.url !== "/favicon.ico") server.missing.push(request.url);
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}${prefix}`;
  return Object.assign(server, { folder, url, missing: [], stop: () => server.close().closeAllConnections() });
}
