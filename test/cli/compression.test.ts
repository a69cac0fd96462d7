import { expect, onTestFinished, test } from "vitest";
import { newPlayer, openSocket } from "../program/client.ts";
import { Server } from "../support/server.ts";

test("a table's socket is not compressed, although Node's client offers that", async () => {
  const server = await Server.start();
  onTestFinished(() => server.stop());
  const player = await newPlayer(server.url);
  const { id } = await player.post("/tables", { game: "spheres" });
  const socket = await openSocket(player, id);
  expect(socket.extensions).toBe("");
  socket.close();
});
