import { describe, expect, test } from "vitest";
import type { TableEvent } from "#games/contract/game.ts";
import { spheres } from "#games/spheres/rules.ts";
import * as schemas from "#games/spheres/schemas.ts";
import { DEFAULTS, type Move, type Options, type State } from "#games/spheres/state.ts";
import { english } from "#messages/english.ts";
import { BLUE, board, computer, GREEN, marked, ORANGE, person, RED, start } from "./drawn.ts";

function play(state: State, move: Move, seat = state.turn ?? RED): State {
  const result = spheres.play(state, seat, move);
  if (!result.ok) throw new Error(result.error.code);
  return result.value;
}

const choose = (state: State, ...squares: number[]) =>
  squares.reduce((now, square) => play(now, { square }), state);
const after = (state: State, ...events: TableEvent[]) => events.reduce(spheres.apply, state);
const playOut = (state: State): State => (state.turn === null ? state : playOut(choose(state, 24)));

/** Red chooses the square in brackets. */
const redPlays = (drawing: string, options: Partial<Options> = {}) =>
  choose({ ...start(options), board: board(drawing) }, marked(drawing));

describe("choosing a square", () => {
  test("an empty square gets the mover's sphere, and the turn passes on", () => {
    expect(choose(start(), 0, 7, 14, 21)).toMatchObject({
      board: board(`
        R . . . .
        . . G . .
        . . . . B
        . . . . .
        . O . . .`),
      scores: [0, 0, 0, 0],
      turnsLeft: [14, 14, 14, 14],
      turn: RED,
      last: 21,
    });
  });

  test.for([
    ["forward", [RED, GREEN, BLUE, ORANGE, RED]],
    ["reverse", [RED, ORANGE, BLUE, GREEN, RED]],
  ] as const)("a sphere goes round the %s rotation, whoever chooses it", ([rotation, colours]) => {
    const seen = colours.map(
      (_, again) => choose(start({ rotation }), 12, ...Array(again).fill(12)).board[12],
    );
    expect(seen).toEqual(colours);
  });

  test("a move out of turn is refused, naming whose turn it is", () => {
    expect(spheres.play(start({ first: BLUE }), RED, { square: 0 })).toEqual({
      ok: false,
      error: { code: "not-your-turn", reason: "spheres.whose-turn", params: { seat: BLUE } },
    });
  });
});

describe("scoring", () => {
  test.for([
    ["[.] .  . . .", 0],
    ["[.] R  . . .", 1],
    [" R [.] R . .", 3],
    [" R [.] R R .", 9],
    [" R [.] R R R", 27],
    ["[.] R  . R R", 1],
    ["[.] R  B R R", 1],
  ] as const)("the row %s scores %i", ([row, points]) => {
    expect(redPlays(row + ".".repeat(20)).scores).toEqual([points, 0, 0, 0]);
  });

  test("lines across, down and on both diagonals are summed", () => {
    const state = redPlays(`
      R . .  . .
      . R R  R .
      . R[.] . .
      . R R  R .
      . . R  . R`);
    expect(state.scores[RED]).toBe(1 + 9 + 27 + 3);
  });

  test("a line does not wrap round an edge", () => {
    const state = redPlays(`
       .  . . . R
       .  . . . R
      [.] . . . R
       .  . . . .
       .  . . . .`);
    expect(state.scores[RED]).toBe(0);
  });

  test("a sphere that turns to the mover's colour scores", () => {
    const state = redPlays(`
      . .  G  . .
      R R [G] R .
      . .  G  . .
      . .  .  . .
      . .  .  . .`);
    expect(state.board).toEqual(
      board(`
      . . G . .
      R R R R .
      . . G . .
      . . . . .
      . . . . .`),
    );
    expect(state.scores).toEqual([9, 0, 0, 0]);
  });

  test.for([
    ["own", 0],
    ["any", 3],
  ] as const)("with scoring %s, making a line of another colour gives the mover %i", ([scoring, points]) => {
    const state = redPlays(
      `
      . .  R  . .
      . G [B] G .
      . .  R  . .
      . .  .  . .
      . .  .  . .`,
      { scoring },
    );
    expect(state.board[7]).toBe(GREEN);
    expect(state.scores).toEqual([points, 0, 0, 0]);
  });

  test("breaking a line takes no points away", () => {
    expect(choose(start(), 0, 10, 14, 22, 1, 1).scores).toEqual([1, 0, 0, 0]);
  });

  test("a move's detail says what was there and which lines scored", () => {
    const before = { ...start(), board: board(`R G R ${".".repeat(22)}`) };
    expect(spheres.detail(before, RED, { square: 1 })).toEqual({
      was: GREEN,
      colour: RED,
      lines: [[0, 1, 2]],
      points: 3,
    });
  });
});

describe("the end", () => {
  test.for([RED, GREEN, BLUE, ORANGE])("every seat has its turns when seat %i starts", (first) => {
    const lastTurn = choose(start({ first, turns: 2 }), ...Array(7).fill(0));
    expect(spheres.waitingOn(lastTurn)).toEqual([(first + 3) % 4]);
    expect(spheres.outcome(lastTurn)).toBeNull();
    expect(choose(lastTurn, 0)).toMatchObject({ turn: null, turnsLeft: [0, 0, 0, 0] });
  });

  test("the highest score wins, and ties share a place", () => {
    const state = choose(start({ turns: 2 }), 0, 4, 20, 24, 1, 9, 12, 17);
    expect(spheres.outcome(state)).toEqual({ places: [1, 1, 3, 3], scores: [1, 1, 0, 0] });
  });

  test("a finished game refuses moves", () => {
    const state = playOut(start());
    expect(() => play(state, { square: 0 })).toThrow("finished");
    expect(() => play(state, { type: "flip" })).toThrow("finished");
  });

  test("a finished game's result is not changed by a change of seats", () => {
    const state = playOut(start());
    expect(after(state, { type: "resigned", seat: RED }, { type: "opened", seat: BLUE })).toEqual(state);
  });

  test("a rematch waits for the end, keeps the options and moves the first turn on by one", () => {
    const options: Options = { turns: 1, rotation: "forward", first: ORANGE, scoring: "any" };
    expect(spheres.rematch(start(options), options)).toBeNull();
    expect(spheres.rematch(playOut(start(options)), options)).toEqual({
      options: { ...options, first: RED },
    });
  });
});

describe("changes during a game", () => {
  const friends = [person(0), computer(1), person(1), computer(1)];
  const alone = [person(0), computer(1), person(0), { kind: "open" } as const];

  test("a player who resigns is replaced by a bot, and placed last whatever the score", () => {
    const state = after(
      { ...start({ turns: 1 }, friends), scores: [0, 1, 50, 2] },
      { type: "resigned", seat: BLUE },
    );
    expect(state.seats[BLUE]).toEqual({ kind: "bot", level: 2, holder: 1, resigned: true });
    expect(spheres.outcome(playOut(state))?.places).toEqual([3, 2, 4, 1]);
  });

  test("the game ends when the last person resigns, with the first to resign lowest", () => {
    const state = after(
      start({}, friends),
      { type: "resigned", seat: BLUE },
      { type: "resigned", seat: RED },
    );
    expect(spheres.outcome(state)?.places).toEqual([3, 1, 4, 1]);
  });

  test("a seat handed to a bot is still its holder's, and can be taken back", () => {
    const away = after(
      start({}, friends),
      { type: "bot", seat: RED, level: 3 },
      { type: "resigned", seat: BLUE },
    );
    expect(away).toMatchObject({ turn: RED, seats: { 0: { kind: "bot", level: 3, holder: 0 } } });
    expect(after(away, { type: "joined", seat: RED, holder: 0 }).seats[RED]).toEqual(person(0));
  });

  test("an open seat can go to a bot, and a bot's seat to a friend", () => {
    const state = after(
      start({}, alone),
      { type: "bot", seat: ORANGE, level: 2 },
      { type: "opened", seat: GREEN },
      { type: "joined", seat: GREEN, holder: 1 },
    );
    expect(state.seats).toEqual([person(0), person(1), person(0), computer(2)]);
  });

  test("a player alone may flip the rotation out of turn, at no cost", () => {
    const flipped = play(choose(start({}, alone), 0), { type: "flip" }, RED);
    expect(flipped).toMatchObject({ rotation: "forward", turn: GREEN, turnsLeft: [14, 15, 15, 15] });
    expect(choose(flipped, 0).board[0]).toBe(GREEN);
    expect(play(flipped, { type: "flip" }, RED).rotation).toBe("reverse");
  });

  test("a player alone may end the game as it stands, and an open seat gets no place", () => {
    const ended = play({ ...start({}, alone), scores: [3, 9, 1, 0] }, { type: "end" });
    expect(spheres.outcome(ended)).toEqual({ places: [2, 1, 3, null], scores: [3, 9, 1, null] });
  });

  test.for(["flip", "end"] as const)("a player with a friend at the table may not %s", (type) => {
    expect(() => play(start({}, friends), { type })).toThrow("not-alone");
  });

  test("the last person left may end the game, and still places above whoever resigned", () => {
    const left = after({ ...start({}, friends), scores: [1, 0, 9, 3] }, { type: "resigned", seat: BLUE });
    expect(spheres.outcome(play(left, { type: "end" }, RED))?.places).toEqual([2, 3, 4, 1]);
    expect(() => play(left, { type: "end" }, BLUE)).toThrow("not-alone");
    expect(() => play(left, { type: "flip" }, RED)).toThrow("not-alone");
  });
});

describe("the solo leaderboard", () => {
  const seats = [person(0), computer(3), computer(3), computer(3)];
  const solo = start({}, seats);

  test("takes the person's score against three level 3 bots, once the game is over", () => {
    const state = choose(solo, 0, 10, 12, 14, 1, 24, 24, 24, 2);
    expect(spheres.scores(state)).toEqual([]);
    expect(spheres.scores(playOut(state))).toEqual([
      { seat: RED, board: "spheres-solo", value: 1 + 3, tiebreak: 0 },
    ]);
  });

  test.for<[string, State, RegExp]>([
    ["a weaker bot", start({}, seats.with(1, computer(2))), /level 3/],
    ["more turns", start({ turns: 16 }, seats), /standard options/],
    ["forward rotation", start({ rotation: "forward" }, seats), /standard options/],
    ["another first seat", start({ first: GREEN }, seats), /standard options/],
    ["any colour scoring", start({ scoring: "any" }, seats), /standard options/],
    ["two flips", play(play(solo, { type: "flip" }), { type: "flip" }), /flipped/],
    ["an early end", play(solo, { type: "end" }), /ended early/],
    ["a resignation", after(solo, { type: "resigned", seat: RED }), /resigned/],
    [
      "a seat lent to a bot",
      after(solo, { type: "bot", seat: RED, level: 3 }, { type: "joined", seat: RED, holder: 0 }),
      /seats changed/,
    ],
  ])("leaves out a game with %s, and says why", ([, state, reason]) => {
    const { unrankedReason } = spheres.view(state);
    expect(english(unrankedReason)).toMatch(reason);
    expect(spheres.scores(playOut(state))).toEqual([{ seat: RED, reason: unrankedReason }]);
  });
});

describe("requests", () => {
  test("options default to 15 turns, reverse rotation, Red first and own colour scoring", () => {
    expect(schemas.options.parse({})).toEqual({ turns: 15, rotation: "reverse", first: RED, scoring: "own" });
  });

  test.for([{ turns: 0 }, { turns: 100 }, { turns: 1.5 }, { first: 4 }, { rotation: "up" }, { size: 6 }])(
    "the option %j is refused",
    (option) => {
      expect(schemas.options.safeParse({ ...DEFAULTS, ...option }).success).toBe(false);
    },
  );

  test.for([{ square: -1 }, { square: 25 }, { square: 0.5 }, { square: 0, type: "end" }, {}])(
    "the move %j is refused",
    (move) => {
      expect(schemas.move.safeParse(move).success).toBe(false);
    },
  );
});
