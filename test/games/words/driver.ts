import { pick } from "#games/contract/random.ts";
import { hasResigned } from "#games/contract/seats.ts";
import { faceOf, findPath } from "#games/words/board.ts";
import { words } from "#games/words/rules.ts";
import type { Move, State } from "#games/words/state.ts";
import type { Driver } from "../conformance/driver.ts";

const me = { kind: "me" } as const;
const open = { kind: "open" } as const;
const bot = (level: number) => ({ kind: "bot", level }) as const;

/** Field names and values of the view's own, which a board may happen to hold as words. */
const OWN_WORDS =
  `all board common count closed done event glimpse holder joined kind level live log move open opened
  pace path phase players points rare ready review seat seats seconds size start stop struck timer total type word
  words async bot close daily playing waiting rematch resigned unranked cancelled progress goals lengths letters found bonus hint hints
  party round rounds totals`.split(/\s+/);

export const driver: Driver<State, Move> = {
  plays: 6,
  tables: [
    { name: "friends in their own time", options: { seconds: 40 }, seats: [me, open, open, bot(3)] },
    { name: "a live race", options: { pace: "live", seconds: 40, size: 5 }, seats: [me, open, bot(1), open] },
    { name: "one device, untimed", options: { seconds: 0, containedWords: false }, seats: [me, me, bot(2)] },
    { name: "in French", options: { language: "fr", seconds: 40 }, seats: [me, open, bot(2)] },
    { name: "a chosen board", options: { board: "qaicdrneetasnnil", minLength: 4 }, seats: [me, open] },
  ],
  move(state, seat, random, at) {
    const word = pick(random, state.solution.common.slice(0, 12)) ?? "";
    const roll = random.below(40);
    const type = roll === 0 ? "close" : roll < 5 ? "stop" : state.rounds[seat] ? "word" : "start";
    const move: Move = type === "word" ? { type, path: findPath(state.board, word) ?? [] } : { type };
    return words.play(state, seat, move, at).ok ? move : null;
  },
  pause: (_, random) => random.below(6000),
  secrets(state, { seats }) {
    if (state.finishedAt !== null) return [];
    const rounds = seats.map((seat) => state.rounds[seat]);
    const playing = rounds.find((round) => round && !round.ended);
    const yetToPlay =
      !state.closed && seats.some((seat) => !state.rounds[seat] && !hasResigned(state.seats[seat]));
    if (!playing && !yetToPlay && rounds.some(Boolean)) return [state.botSeed];
    const hidden = Object.values(state.solution)
      .flat()
      .filter((word) => !playing?.words.includes(word) && !OWN_WORDS.includes(word));
    const found = [...state.rounds, ...state.removed].flatMap((round) => round?.words ?? []);
    const paths = found
      .filter((word) => hidden.includes(word))
      .map((word) => ({ type: "word", path: findPath(state.board, word) }));
    return [
      state.botSeed,
      ...hidden,
      ...paths,
      ...(playing ? [] : [state.board, [...state.board].map(faceOf)]),
    ];
  },
};
