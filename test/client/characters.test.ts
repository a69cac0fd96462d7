import { expect, test } from "vitest";
import { characterAt } from "../../client/table/characters.ts";

const ANN = { kind: "player", playerId: "ann", name: "Ann" };
const LADDER = { id: "ABCDEFGH12", ladder: { level: 1, counts: true, won: false } };
const bot = (level) => ({ kind: "bot", level });

test.each([
  ["on the ladder", { ...LADDER, seats: [ANN, bot(1)] }, "Pip"],
  ["on the device", { id: "local-1", ladder: null, seats: [ANN, bot(2), bot(1)] }, "Dot"],
  ["among friends", { ...LADDER, ladder: null, seats: [ANN, bot(1), { kind: "open" }] }, undefined],
  ["beside its like", { ...LADDER, seats: [ANN, bot(1), bot(1)] }, undefined],
  ["in a person's seat", { ...LADDER, seats: [bot(1), { ...ANN, ...bot(2) }] }, undefined],
])("whether a bot goes by its character's name %s", (_, table, name) => {
  expect(characterAt(table, 1)).toBe(name);
});
