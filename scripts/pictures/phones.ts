// The README's picture: a game of each kind, played through the API and photographed on a phone.
import { writeFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { findPath } from "#games/words/board.ts";
import { caller } from "../remote.ts";

const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const PICTURE = { width: 1600, height: 840 };

/** Six rounds among four, after which Red has a line to make. */
const SQUARES = [4, 5, 13, 21, 8, 10, 18, 22, 9, 0, 23, 20, 14, 15, 19, 16, 7, 6, 17, 11, 6, 19, 22, 6];
const BOARD = "pagehrtsiloukdnr";
const WORDS = "page grate solid round kilt star graph irate storage patrol nostril".split(" ");

interface Player {
  token: string;
  post<Answer>(path: string, body: object): Promise<Answer>;
  move(table: string, move: object): Promise<unknown>;
}

type Scene = (page: Page, ann: Player, friends: Player[]) => Promise<void>;

async function newPlayer(url: string, name: string): Promise<Player> {
  const { token } = await caller(url)<{ token: string }>("POST", "/players", { name });
  const post = <Answer>(path: string, body: object) => caller(url, token)<Answer>("POST", path, body);
  return {
    token,
    post,
    move: (table, move) => post(`/tables/${table}/moves`, { id: crypto.randomUUID(), move }),
  };
}

async function seat(host: Player, guests: Player[], request: object): Promise<string> {
  const seats = [{ kind: "me" }, ...guests.map(() => ({ kind: "open" }))];
  const { id } = await host.post<{ id: string }>("/tables", { seats, ...request });
  for (const guest of guests) await guest.post(`/tables/${id}/join`, {});
  return id;
}

/** The pause is for a button that has just appeared, which ignores a press. */
const press = (page: Page, name: string) =>
  page.waitForTimeout(800).then(() => page.getByRole("button", { name, exact: true }).tap());

const spheres: Scene = async (page, ann, friends) => {
  const id = await seat(ann, friends, { game: "spheres" });
  for (const [turn, square] of SQUARES.entries()) await [ann, ...friends][turn % 4]?.move(id, { square });
  await page.goto(`/t/${id}`);
  await page.getByText("You are Red").waitFor();
};

const pool: Scene = async (page, ann) => {
  const seats = [{ kind: "me" }, { kind: "bot", level: 5 }];
  const id = await seat(ann, [], { game: "pool", options: { variant: "american", first: 1 }, seats });
  await page.goto(`/t/${id}`);
  for (const name of ["Hint", "Show the hint", "Set it up"]) await press(page, name);
};

const words: Scene = async (page, ann, friends) => {
  const id = await seat(ann, friends, { game: "words", options: { board: BOARD } });
  const paths = WORDS.map((word) => findPath(BOARD, word));
  for (const [i, player] of [ann, ...friends].entries()) {
    await player.move(id, { type: "start" });
    for (const path of paths.slice(2 * i)) await player.move(id, { type: "word", path });
  }
  await page.goto(`/t/${id}`);
  await page.getByLabel("Your word", { exact: true }).waitFor();
  await page.keyboard.type("parlour");
};

const hopper: Scene = async (page, ann) => {
  await page.goto(`/t/${await seat(ann, [], { game: "hopper" })}`);
  await press(page, "Play");
  await page.getByRole("log", { name: "Moves" }).getByText("Go.").waitFor({ state: "attached" });
};

const SCENES = [
  [spheres, "light"],
  [pool, "dark"],
  [words, "light"],
  [hopper, "dark"],
] as const;

const STYLE = `body { display: flex; gap: 32px; align-items: center; justify-content: center; height: 100vh; margin: 0;
    background: radial-gradient(90% 120% at 50% 30%, #1b6248, #0d3525) }
  img { width: 332px; padding: 16px 0 8px; border: 9px solid #14110d; border-radius: 40px; background: #f5eedd;
    box-shadow: 0 0 0 1.5px #6b6250, 0 18px 36px #0008; translate: 0 -20px }
  img:nth-child(even) { background: #0d1411; translate: 0 20px }`;

/** It leaves four players and their tables on the install. */
export async function drawPhones(browser: Browser, url: string, path: string): Promise<void> {
  const ann = await newPlayer(url, "Ann");
  const friends = await Promise.all(["Bo", "Cleo", "Dev"].map((name) => newPlayer(url, name)));
  const images: string[] = [];
  for (const [scene, colorScheme] of SCENES) {
    const page = await browser.newPage({ ...PHONE, baseURL: url, colorScheme, serviceWorkers: "block" });
    page.setDefaultTimeout(90_000);
    await page.context().addCookies([{ name: "parlour", value: ann.token, url }]);
    await page.addInitScript(`localStorage.setItem("parlour:pool-has-shot", "true");
      for (const game of ["spheres", "pool"]) localStorage.setItem("parlour:guide-offered:" + game, "true")`);
    await scene(page, ann, friends);
    await page.waitForTimeout(1500);
    images.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
    await page.close();
  }
  const page = await browser.newPage({ viewport: PICTURE });
  await page.setContent(`<style>${STYLE}</style>${images.join("")}`);
  // Playwright's own screenshots cannot be WebP.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  writeFileSync(path, data, "base64");
}
