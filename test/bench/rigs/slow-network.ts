// A proxy on loopback that is as slow as a phone's network. Chrome's own throttling is for one page, and would let a
// service worker fetch at full speed beside it.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** Chrome's own profiles, in milliseconds for each request and bytes a second. */
export const FAST_4G = { latency: 165, downloadThroughput: 1_012_500 };
export const SLOW_4G = { latency: 562.5, downloadThroughput: 180_000 };

/** Every answer waits for the latency, and then for its turn on one shared line. */
export async function slowNetwork(target: string, profile: typeof SLOW_4G) {
  const { hostname: host, port } = new URL(target);
  let freeAt = 0;

  const proxy = createServer(async (asked, answer) => {
    const { url: path = "", method, headers } = asked;
    try {
      const sent = asked.pipe(request({ host, port, path, method, headers }));
      const [[response]] = await Promise.all([once(sent, "response"), sleep(profile.latency)]);
      const body = await buffer(response);
      freeAt = Math.max(freeAt, performance.now()) + (1000 * body.length) / profile.downloadThroughput;
      await sleep(Math.max(0, freeAt - performance.now()));
      answer.writeHead(response.statusCode, response.headers).end(body);
    } catch {
      answer.destroy();
    }
  });
  proxy.on("upgrade", async ({ url, headers }, socket) => {
    socket.on("error", () => {});
    await sleep(profile.latency);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const far = connect(Number(port), host).on("error", () => socket.destroy());
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.pipe(far).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { port: own } = proxy.address() as { port: number };
  return { url: `http://127.0.0.1:${own}`, close: () => proxy.close().closeAllConnections() };
}
