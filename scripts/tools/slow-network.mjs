// A slow line to a server on loopback. Unlike Chromium's own, it slows the workers' requests too.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** What one connection may send before another has its turn. */
const PACKET_BYTES = 8192;

/** Resolves to the address of `url` by way of the line. All its connections share the bandwidth. */
export async function slowNetwork(url, { bitsPerSecond, roundTripMs }) {
  const address = new URL(url);
  const { port, hostname } = address;
  let freeAt = 0;

  async function pass(from, to) {
    let delivered;
    for await (const chunk of from) {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        freeAt = Math.max(freeAt, performance.now()) + (packet.length * 8000) / bitsPerSecond;
        const sentIn = freeAt - performance.now();
        const arrival = sleep(sentIn + roundTripMs);
        delivered = Promise.all([delivered, arrival]).then(() => to.write(packet));
        // The next is queued just before the line falls idle, since a timer is never quite on time.
        if (sentIn > 5) await sleep(sentIn - 5);
      }
    }
  }
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port, host: hostname, noDelay: true });
    browser.on("error", () => server.destroy()).pipe(server);
    pass(server, browser).catch(() => browser.destroy());
  });
  await once(proxy.listen(0, hostname).unref(), "listening");
  address.port = proxy.address().port;
  return address.href;
}
