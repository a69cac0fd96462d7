import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/project.ts";
import { caller } from "../../scripts/remote.ts";
import { listen } from "../../scripts/serve/listen.ts";
import { runNode } from "./helpers.ts";

const page = (code) =>
  `<html><h1><span data-translate="error">Error</span>\n<span>${code}</span></h1></html>`;

/** Gives these answers in turn, and then the last for ever. Status 0 drops the connection. */
async function answering(...answers) {
  const site = { url: "", asked: 0 };
  const server = createServer((request, response) => {
    const [status, body] = answers[Math.min(site.asked++, answers.length - 1)];
    request.resume().on("end", () => (status ? response.writeHead(status).end(body) : response.destroy()));
  });
  site.url = await listen(server, "127.0.0.1", 0);
  onTestFinished(() => void server.close().closeAllConnections());
  return site;
}

test.each([page(1102), "error code: 1102", '{"error_code": 1102}'])(
  "Cloudflare's %j is tried again",
  async (body) => {
    const { url } = await answering([503, body], [503, body], [200, '{"done": 3}']);
    expect(await caller(url, "token", 1)("GET", "/")).toEqual({ done: 3 });
  },
);

test("a dropped connection is tried again, and is named if it goes on", async () => {
  const { url } = await answering([0], [200, '{"done": 3}'], [0]);
  const call = caller(url, "token", 1);
  expect(await call("GET", "/")).toEqual({ done: 3 });
  await expect(call("GET", "/")).rejects.toThrow("Cannot reach");
});

test("a 1102 page that goes on is named", async () => {
  const site = await answering([503, page(1102)]);
  await expect(caller(site.url, "token", 1)("GET", "/")).rejects.toThrow("limit of CPU");
  expect(site.asked).toBe(4);
});

test.each([
  [429, page(1027)],
  [503, '{"error": {"code": "quota", "message": "Spent."}}'],
])("a restore that meets the day's quota as a %i says when to carry on", async (...spent) => {
  const site = await answering([200, '{"done": 2}'], spent);
  const args = [
    join(ROOT, "scripts/parlour.ts"),
    "restore",
    site.url,
    join(ROOT, "test/released/0.1.0/backup.jsonl"),
  ];
  expect(await runNode(args, { env: { ...process.env, ADMIN_TOKEN: "token" } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("resets at 00:00 UTC. Run the same command after that to carry on."),
  });
  expect(site.asked).toBe(2);
});
