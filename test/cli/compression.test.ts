import { expect, onTestFinished, test } from "vitest";
import { newPlayer, openSocket } from "../program/client.ts";
import { Server } from "../support/server.ts";

test("a table's socket is compressed, with a short window, only for a client that offers that", async () => {
  const server = await Server.start();
  onTestFinished(() => server.stop());
  const player = await newPlayer(server.url);
  const { id } = await player.post("/tables", { game: "spheres" });
  const sockets = await Promise.all(
    [true, false].map((compressed) => openSocket(player, id, { compressed })),
  );
  expect(sockets.map(({ extensions }) => extensions)).toEqual([
    "permessage-deflate; server_max_window_bits=12",
    "",
  ]);
  for (const socket of sockets) socket.close();
});
