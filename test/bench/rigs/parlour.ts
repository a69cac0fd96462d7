import { rmSync } from "node:fs";
import { newPlayer, openSocket } from "../../program/client.ts";
import { Server } from "../../support/server.ts";
import { standInBuild } from "../../support/stand-in.ts";
import { squareFor, TURNS, takeTurns } from "./rig.ts";

const sitAt = (id, players) =>
  takeTurns(async (side, saw) => {
    const socket = await openSocket(players[side], id);
    socket.onmessage = ({ data }) => {
      const { table, error } = JSON.parse(data);
      if (error) throw new Error(error.message);
      saw(table.version);
    };
    return {
      send: (n) => socket.send(JSON.stringify({ type: "move", id: `${n}`, move: { square: squareFor(n) } })),
      close: () => socket.close(),
    };
  });

export async function parlourRig(options = {}) {
  const server = await Server.start(options);
  const players = [await newPlayer(server.url), await newPlayer(server.url)];
  const seats = ["me", "open", "me", "open"].map((kind) => ({ kind }));
  return {
    server,
    async openTable() {
      const { id } = await players[0].post("/tables", { game: "spheres", options: { turns: TURNS }, seats });
      for (const seat of [1, 3]) await players[1].post(`/tables/${id}/join`, { seat });
      return sitAt(id, players);
    },
    stop: () => server.stop(),
  };
}

/** The least that a Durable Object can do for a move, behind the same `parlour serve`. */
export async function bareRig() {
  const build = await standInBuild(new URL("bare-worker.js", import.meta.url));
  const server = await Server.start({ env: { PARLOUR_BUILD: build } });
  return {
    openTable: () => sitAt(crypto.randomUUID(), [server, server]),
    stop: () => server.stop().finally(() => rmSync(build, { recursive: true })),
  };
}
