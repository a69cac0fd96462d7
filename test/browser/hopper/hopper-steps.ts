import { createPilot } from "#games/hopper/engine/pilot.ts";
import { hopper } from "#games/hopper/rules.ts";
import { playStage } from "../../games/hopper/players.ts";
import { Table } from "../../games/hopper/table.ts";
import { expect } from "../fixtures.ts";
import { api, rewriteTable } from "../steps.ts";

export const panel = (page, name) => page.getByRole("region", { name });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const isPlaying = (page) => expect(page.locator(".hopper")).toHaveAttribute("data-mode", "playing");

/** A new player at a new table, on its title screen. */
export async function sitDown(page, request = {}, name = "Ann") {
  await api(page, "POST", "/players", { name });
  const { id } = await api(page, "POST", "/tables", { game: "hopper", ...request });
  await page.goto(`/t/${id}`);
  await expect(button(page, "Play")).toBeFocused();
  return id;
}

/** Presses Play, and waits until the hero is walking. */
export async function begin(page) {
  await button(page, "Play").click();
  await expect(page.getByRole("log", { name: "Moves" })).toContainText("Stage 1, Carrot Creek. Go.");
}

export async function scoreShown(page) {
  return Number((await page.locator(".hopper-score").textContent()).replace(/\D/g, ""));
}

/** The directions that have reached the table, in order. */
export async function directionsSent(page, id) {
  const { moves } = await api(page, "GET", `/tables/${id}/moves`);
  return moves.flatMap(({ move }) => move?.keys ?? []).map(([, direction]) => direction);
}

/** Resolves in the first frame in which the game's canvas has a pixel of this colour. */
export const canvasShows = (page, colour) =>
  page.waitForFunction(([red, green, blue]) => {
    const canvas = document.querySelector(".hopper-display canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0);
  }, colour);

/**
 * Opens a run that is paused two ticks from clearing a stage, and gives the score that it will then have.
 * Getting there takes minutes by a real table's clock, so the rules answer the page from here.
 */
export async function nearEndOfStage(page, stage, { pausedMs = 0, mode = "classic" } = {}) {
  const table = new Table({ mode });
  for (let earlier = 1; earlier < stage; earlier++) table.playStage();
  table.send({ type: "start" });
  const { scene, inputs } = playStage(structuredClone(table.view().scene), createPilot());
  inputs.at(-1).to -= 2;
  for (const batch of inputs) {
    table.now += Math.ceil((batch.to - batch.from) / 0.06);
    table.send(batch);
  }
  table.now += pausedMs;

  await openAnsweredBy(page, table);
  await expect(panel(page, "Paused")).toBeVisible();
  return scene.score;
}

/**
 * Opens a page whose table is these rules, with a clock that the test moves. Gives the network between them.
 * `others` are the names of the players after the first, and `seat` is the page's own.
 */
export async function openAnsweredBy(page, table, { others = [], seat = 0 } = {}) {
  await api(page, "POST", "/players", { name: "Ann" });
  const real = await api(page, "POST", "/tables", { game: "hopper" });
  const seats = [...real.seats, ...others.map((name) => ({ kind: "player", name, playerId: name }))];
  const answer = () => {
    const { result, scores, moves, options } = table.replay;
    return {
      ...real,
      ...(result && { result, status: "finished" }),
      options,
      seats,
      you: [seat],
      departures: seats.map(() => null),
      waitingOn: hopper.waitingOn(table.state),
      scores: scores.filter((score) => score.seat === seat),
      version: moves.length,
      now: table.now,
      state: table.view(seat),
    };
  };
  const taken = new Set();
  function take({ id, move }) {
    if (!taken.has(id)) table.send(move, seat);
    taken.add(id);
  }
  let [isUp, socket] = [true, null];
  const tell = (ack) => socket.send(JSON.stringify({ type: "table", table: answer(), ack }));
  await rewriteTable(page, answer);
  await page.route("**/*", (route) => (isUp ? route.fallback() : route.abort()));
  await page.route(RegExp(`/api/tables/${real.id}(\\?|/moves)`), (route) => {
    if (!isUp) return route.abort();
    if (route.request().method() === "POST") take(route.request().postDataJSON());
    else if (route.request().url().includes("/moves"))
      return route.fulfill({ json: { moves: [], next: null } });
    return route.fulfill({ json: answer() });
  });
  await page.routeWebSocket(`**/${real.id}/socket?*`, (opened) => {
    if (!isUp) return opened.close();
    socket = opened;
    opened.onMessage((text) => {
      if (text === "ping") return opened.send("pong");
      const message = JSON.parse(text);
      if (message.type !== "move") return;
      take(message);
      tell(message.id);
    });
  });
  await page.goto(`/t/${real.id}`);
  return {
    get isOpen() {
      return socket !== null;
    },
    /** Sends the page the table as it is now. */
    tell,
    async cut() {
      isUp = false;
      await socket.close();
    },
    restore() {
      isUp = true;
    },
  };
}

/** Stops the page's clock. The function that it gives moves that clock and the table's together, a second at a time. */
export async function holdClocks(page, table) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  return async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      table.now += 1000;
      await page.clock.runFor(1000);
    }
  };
}
