// Stands between a browser and the install. It puts report-faults.js in every page, and collects what that sends.
// It is also the browser's proxy for every other address, and refuses them all.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request as send } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

const REPORTER = "/report-faults.js";
const SCRIPT = readFileSync(new URL(`.${REPORTER}`, import.meta.url));

export async function startRelay(install: string) {
  const { hostname, port } = new URL(install);
  const faults: string[] = [];

  function pass(request, response) {
    const { method, url: path } = request;
    // A page that has no working socket plays on over HTTP.
    if (method === "POST" && path.endsWith("/moves")) faults.push("A move was not sent over the socket.");
    const headers = { ...request.headers, "accept-encoding": "identity" };
    const onward = send({ hostname, port, method, path, headers }, async (answer) => {
      if (response.destroyed) return answer.destroy();
      const { "content-length": _, ...kept } = answer.headers;
      response.writeHead(answer.statusCode, kept);
      if (!kept["content-type"]?.startsWith("text/html")) return pipeline(answer, response, () => {});
      response.end((await text(answer)).replace("<head>", `<head><script src="${REPORTER}"></script>`));
    });
    request.pipe(onward).on("error", () => response.destroy());
  }

  const relay = createServer(async (request, response) => {
    if (!request.url.startsWith("/")) return response.writeHead(403).end();
    if (request.url !== REPORTER) return pass(request, response);
    if (request.method === "POST") faults.push(await text(request));
    response.writeHead(200, { "content-type": "text/javascript" }).end(SCRIPT);
  });
  relay.on("upgrade", ({ url, headers }, socket) => {
    const onward = connect(Number(port), hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  return {
    host: `127.0.0.1:${relay.address().port}`,
    faults,
    stop: () => relay.close().closeAllConnections(),
  };
}
