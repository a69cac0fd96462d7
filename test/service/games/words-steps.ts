import { findPath } from "#games/words/board.ts";
import { okay } from "../client.ts";
import { stubOf } from "../tables.ts";

/** Plays a whole round in which the player finds so many of the common words, and gives the finished table. */
export async function playWords(player, request, count, beforeStarting = async (_id) => {}) {
  const { id } = await player.create({ game: "words", ...request });
  const { board, solution } = (await stubOf(id).dump(0, 0)).value.origin.setup;
  await beforeStarting(id);
  await okay(player.move(id, { type: "start" }));
  for (const word of solution.common.slice(0, count))
    await okay(player.move(id, { type: "word", path: findPath(board, word) }));
  return okay(player.move(id, { type: "stop" }));
}
