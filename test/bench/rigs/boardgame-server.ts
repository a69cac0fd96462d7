// Spheres, by our own rules, on boardgame.io with its FlatFile store. It is given the folder that holds them.
import { createRequire } from "node:module";
import { join } from "node:path";
import { choose } from "#games/spheres/moves.ts";
import { spheres } from "#games/spheres/rules.ts";
import { DEFAULTS } from "#games/spheres/state.ts";
import { TURNS } from "./rig.ts";

const folder = process.argv[2];
const { FlatFile, Server } = createRequire(join(folder, "index.js"))("boardgame.io/server");

const game = {
  name: "spheres",
  setup: () => spheres.view(spheres.start({ ...DEFAULTS, turns: TURNS }, [])),
  moves: { choose: ({ G }, square) => choose(G, G.turn, square) },
  turn: { maxMoves: 1 },
  disableUndo: true,
};
const db = new FlatFile({ dir: join(folder, "matches") });
const { app } = Server({ games: [game], db, origins: false });
await db.connect();
// Its own `run` would listen on every address.
const listening = app.listen(0, "127.0.0.1", () => process.send(listening.address().port));
process.on("disconnect", () => process.exit());
