import "fake-indexeddb/auto";
import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { findTable, keepFollowing } from "../../client/player/kept-tables.ts";
import { lastPlayer } from "../../client/player/last-player.ts";
import { loadTable } from "../../client/table/session/remote.ts";

afterEach(() => vi.unstubAllGlobals());

function watchAs(playerId, id) {
  lastPlayer.value = { id: playerId, name: playerId };
  keepFollowing({ table: signal({ id, seats: [], you: [], now: 0 }), link: signal("live") });
}

test("a table that one player watched is not kept for the next to use the browser", async () => {
  watchAs("ann", "WATCHED000");
  expect(await findTable("watched000")).toMatchObject({ id: "WATCHED000" });
  lastPlayer.value = { id: "bo", name: "Bo" };
  expect(await findTable("WATCHED000")).toBeUndefined();
});

test("a table that turns out to have been removed is no longer kept", async () => {
  watchAs("ann", "REMOVED000");
  expect(await findTable("REMOVED000")).toBeDefined();
  const error = { code: "not-found", message: "There is no such table." };
  vi.stubGlobal("fetch", async () => Response.json({ error }, { status: 404 }));
  await expect(loadTable("REMOVED000")).rejects.toMatchObject({ status: 404 });
  expect(await findTable("REMOVED000")).toBeUndefined();
});
