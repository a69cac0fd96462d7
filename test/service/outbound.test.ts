import { expect, test } from "vitest";

test("a request that no test has stood in for is refused before it leaves the process", async () => {
  const response = await fetch("http://127.0.0.1:0/");
  expect([response.status, await response.text()]).toEqual([403, "Tests make no outside requests."]);
});
