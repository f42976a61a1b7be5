// Serves a folder on loopback, and prints its address: node scripts/tools/serve.mjs FOLDER
import { serve } from "../../tests/support/file-server.js";

/** A browser keeps a save for each port, so the lowest free one from here is taken. */
const FIRST_PORT = 8417;

async function serveFrom(port) {
  try {
    return await serve(process.argv[2], port);
  } catch (error) {
    if (error.code !== "EADDRINUSE") throw error;
    return serveFrom(port + 1);
  }
}

console.log((await serveFrom(FIRST_PORT)).url);
