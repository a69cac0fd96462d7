// For each game: the tables to try, how to make a move, and what a screen must show of the server's table.
// Nothing here depends on the page's language, which the random player may change.
import { physicsOf } from "#games/pool/balls.ts";
import { expect } from "../fixtures.ts";
import { onScreen } from "../pool/pool-steps.ts";
import { boardOn } from "../spheres/spheres-steps.ts";

const BOARD = "qaicdrneetasnnil";
/** All are on that board. */
export const WORDS = "rain sail tail nail rat tan sat ran net ten ant art sea ice tar eat lane rant".split(
  " ",
);

const texts = (page, selector) => page.locator(selector).allTextContents();
const numbers = async (page, selector) =>
  (await texts(page, selector)).filter((text) => /\d/.test(text)).map((text) => +text.replace(/\D/g, ""));
const ascending = (list) => list.toSorted((a, b) => a - b);
const current = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.findIndex(({ ariaCurrent }) => ariaCurrent === "true"));

const spheres = {
  options: [{ duel: true }, { duel: true, turns: 3 }],
  move: (phone) => phone.tapFirst(".squares button"),
  async compare(page, { state, seats }) {
    expect(await boardOn(page), "the board").toEqual(state.board);
    expect(await numbers(page, ".spheres-scores strong"), "the scores").toEqual(
      state.scores.slice(0, seats.length),
    );
    expect(await current(page, ".spheres-scores li"), "the turn").toBe(state.turn ?? -1);
  },
};

/** Runs in the page. Balls are drawn on a canvas of their own, which is clear wherever there is none. */
function arePainted(canvas, points) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const ratio = canvas.width / width;
  const pen = canvas.getContext("2d");
  return points.map(
    ({ x, y }) => pen.getImageData((x - left) * ratio, (y - top) * ratio, 1, 1).data[3] > 250,
  );
}

const pool = {
  options: [{}, { variant: "nine-ball" }, { variant: "american" }],
  /** Skips a shot that is being shown. */
  rest: (phone) => phone.tapFirst(".pool-tools .primary"),
  async move(phone, { state }) {
    if (await phone.tapFirst("[data-nominating=true] button")) return;
    // A pocket may have to be called, or a ball that is in the hand put down.
    const { table } = physicsOf(state.variant);
    if (!(await phone.tapFirst(".pool-stroke .primary")))
      await phone.touch(await onScreen(phone.page, table.pockets[0], state.variant));
  },
  async compare(page, { state, result }) {
    // The player may have moved the cue ball, which the server hears only with the shot.
    const balls = state.balls.filter(({ colour }) => colour !== "white");
    const points = await Promise.all(balls.map((ball) => onScreen(page, ball, state.variant)));
    const painted = await page.locator(".pool-table canvas").nth(1).evaluate(arePainted, points);
    expect(
      balls.filter((_, i) => !painted[i]),
      "balls that are not where the server has them",
    ).toEqual([]);
    if (state.mode === "match" && !result)
      expect(await current(page, ".pool-player"), "the turn").toBe(state.turn);
  },
};

const words = {
  options: [
    { board: BOARD, seconds: 0 },
    { board: BOARD, seconds: 20, pace: "live" },
    { seconds: 10, pace: "live", rounds: 3 },
  ],
  async move(phone, { state }) {
    if (await phone.tapFirst("dialog .danger", ".words-lid .primary")) return;
    const taken = [...state.words.map(({ word }) => word), ...state.struck];
    const word =
      state.board?.join("").replace("qu", "q") === BOARD && WORDS.find((one) => !taken.includes(one));
    if (!word) await phone.tapFirst(".words-top .button:not(.icon)");
    else if (await phone.tapFirst(".words-line input")) await phone.enter(word);
  },
  async compare(page, { state, result }) {
    const faces = await page
      .locator(".words-stage .words-die span")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.face));
    expect(faces.join("").trim().toLowerCase(), "the dice").toBe(state.board?.join("") ?? "");
    expect(await page.locator(".words-play").count(), "a round in play").toBe(+(state.phase === "playing"));
    const points = state.players.flatMap((player) => player?.points ?? []);
    if (state.phase === "playing") {
      const found = (await texts(page, ".words-found li")).map((text) => text.replace(/\d+$/, ""));
      expect(found.sort(), "the words").toEqual(
        [...state.words.map(({ word }) => word), ...state.struck].sort(),
      );
      expect(await numbers(page, ".words-points"), "the points").toEqual([state.players[state.seat].points]);
    } else if (result && !state.party && (await page.locator(".words-lists > .words-scores").count()) > 0)
      expect(ascending(await numbers(page, ".words-scores strong")), "the scores").toEqual(ascending(points));
  },
};

const hopper = {
  options: [{}, { mode: "endless" }],
  isUnderWay: ({ status }) => status === "playing" || status === "resting",
  /** A run is ahead of the server until it is paused. */
  rest: (phone) => phone.tapFirst(".hopper-pause"),
  /** Once it is playing, a run sends its moves by itself. */
  move: (phone) => phone.tapFirst("dialog .danger", ".hopper-panel .primary", ".hopper-panel button"),
  async compare(page, { state, you }) {
    const mode = await page.locator(".hopper").getAttribute("data-mode");
    // With several seats, the screen stays on the run that has just ended.
    if (you.length < 2)
      expect(mode, "the screen").toBe({ waiting: "title", playing: "paused" }[state.status] ?? state.status);
    if (you.length === 1 && (mode === "resting" || mode === "over"))
      expect(await numbers(page, ".hopper-score"), "the score").toEqual([state.score]);
    const scores = state.standings.filter(({ status }) => status !== "waiting").map(({ score }) => score);
    if ((mode === "title" || mode === "over") && state.standings.length > 1)
      expect(ascending(await numbers(page, ".hopper-scores strong")), "the standings").toEqual(
        ascending(scores),
      );
  },
};

export const GAMES = { spheres, pool, words, hopper };
