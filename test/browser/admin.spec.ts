import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { client } from "../program/client.ts";
import { Server } from "../support/server.ts";
import { expect, test } from "./fixtures.ts";
import { takeTurn } from "./spheres/spheres-steps.ts";
import { api } from "./steps.ts";

test("the operator unlocks their page, renames a player, adds words from a file, and finds it all logged", async ({
  page,
  server,
}) => {
  await api(page, "POST", "/players", { name: "Rudeboy" });
  await page.goto("/admin");
  for (const token of ["wrong", readFileSync(join(server.data, "admin-token"), "utf8")]) {
    await page.getByLabel("The operator’s token").fill(token.trim());
    await page.getByRole("button", { name: "Unlock" }).click();
    await expect(
      page.getByText(token === "wrong" ? "That is not the operator's token." : "Of Free", { exact: true }),
    ).toBeVisible();
  }

  await expect(page.getByRole("row", { name: /D1 storage/ })).toContainText(/[\d.]+ MB of 500 MB, measured/);
  await expect(page.getByRole("region", { name: "Notices that failed" })).toContainText("None");

  await page.getByRole("searchbox").fill("rudeb");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Manage Rudeboy" }).click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Politeboy");
  await page.getByRole("button", { name: "Rename" }).click();
  await expect(page.getByRole("region", { name: "Log" })).toContainText(/Renamed a player\s*Politeboy #/);
  expect((await api(page, "GET", "/me")).player.name).toBe("Politeboy");

  const buffer = Buffer.from("\ufeffZZYZX\r\n\r\n blorp \r\nit's\r\n", "utf16le");
  await page
    .getByLabel("Or a file of them")
    .setInputFiles({ name: "words.txt", mimeType: "text/plain", buffer });
  const dictionary = page.getByRole("region", { name: "Dictionary" });
  await expect(dictionary).toContainText(/2 words: blorp, zzyzx.*1 entry cannot be played/);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(dictionary).toContainText(/2 words added\..*blorp, zzyzx/);

  // The file is done with, and a list that could be read in two ways waits to be told which.
  await dictionary.getByRole("textbox").fill("hail,snow\nsleet,fog");
  await expect(dictionary.getByRole("button", { name: "Delete" })).toBeDisabled();
  await dictionary.getByLabel("Which are the words?").selectOption("fog, snow (2)");
  await dictionary.getByRole("button", { name: "Delete" }).click();
  await expect(dictionary).toContainText(/Added \(2\): blorp, zzyzx\s*Deleted \(2\): fog, snow$/);

  await page.getByRole("searchbox").fill("polite");
  await page.getByRole("searchbox").press("Enter");
  await page.getByRole("button", { name: "Manage Politeboy" }).click();
  await page.getByRole("button", { name: "Ban", exact: true }).click();
  await page.getByRole("dialog", { name: "Ban Politeboy?" }).getByRole("button", { name: "Not now" }).click();
  await page.keyboard.press("Escape");
  await api(page, "GET", "/me/tables");

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export as CSV" }).click();
  expect(readFileSync(await (await downloading).path(), "utf8")).toMatch(/^\ufeff"rank","name"/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the operator removes a table by its link, after being asked", async ({ page, server }) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const { id } = await api(page, "POST", "/tables", { game: "spheres" });
  await page.goto("/admin");
  await page
    .getByLabel("The operator’s token")
    .fill(readFileSync(join(server.data, "admin-token"), "utf8").trim());
  await page.getByRole("button", { name: "Unlock" }).click();
  await page.getByLabel("A table’s link or id").fill(`${server.url}/t/${id}.`);
  await page.getByRole("button", { name: "Remove table" }).click();
  expect((await api(page, "GET", "/me/tables")).tables).toHaveLength(1);
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("region", { name: "Tables" })).toContainText(`Table ${id} was removed.`);
  await expect(page.getByRole("region", { name: "Log" })).toContainText("Removed a table");
  expect((await api(page, "GET", "/me/tables")).tables).toEqual([]);
});

test("someone at a table that the operator removes is told that it is closed", async ({ page, server }) => {
  await api(page, "POST", "/players", { name: "Ann" });
  const seats = [{ kind: "me" }, ...Array(3).fill({ kind: "bot", level: 1 })];
  const { id } = await api(page, "POST", "/tables", { game: "spheres", seats });
  await page.goto(`/t/${id}`);
  await takeTurn(page);
  const operator = client(server.url, readFileSync(join(server.data, "admin-token"), "utf8").trim());
  await operator.call("DELETE", `/admin/tables/${id}`);
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("This table has been closed.");
});

test("during a restore, players and the operator are told so, and it does not look like being signed out", async ({
  browser,
}) => {
  const server = await Server.start({ env: { ADMIN_TOKEN: "operator" } });
  const page = await browser.newPage({ baseURL: server.url });
  try {
    const operator = client(server.url, "operator");
    await operator.post("/admin/restore", { backup: "test", migrations: [] });
    await page.goto("/admin");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("A restore has not finished");
    await expect(page.getByRole("button", { name: "Unlock" })).toBeVisible();
    for (const path of ["/me", "/"]) {
      await page.goto(path);
      await expect(page.getByRole("main")).toHaveText(/^This games room is being restored.*Try again$/);
    }
    await operator.post("/admin/restore/finish");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("heading", { name: "Pull up a chair" })).toBeVisible();
  } finally {
    await page.close();
    await server.stop();
  }
});
