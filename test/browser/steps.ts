// What players do on the pages that every game shares.
import { expect } from "./fixtures.ts";

export const status = (page) => page.locator(".frame-heading").getByRole("status");

/** From the home page to one of a game's ways to play. */
export async function chooseWay(page, game, way) {
  await page.goto("/");
  await page.getByRole("link", { name: `More ways : ${game}` }).click();
  await page
    .getByRole("link")
    .filter({ has: page.getByText(way, { exact: true }) })
    .click();
}

/** From the home page to a new table. `adjust` runs on the form, with its options unfolded. */
export async function startGame(page, { game, way, name, adjust }) {
  await chooseWay(page, game, way);
  if (name) await page.getByLabel("Your name").fill(name);
  if (adjust) {
    await page.getByText("Options", { exact: true }).click();
    await adjust();
  }
  // For a challenge that has been played, the button changes once the page has heard so.
  await page.getByRole("button", { name: /^(Start|See your result)$/ }).click();
  await expect(page).toHaveURL(/\/t\/\w{10}$/);
  return page.url();
}

export async function joinGame(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join", exact: true }).click();
  await expect(page.getByLabel("Your name")).toBeHidden();
}

export async function chooseFromMenu(page, item) {
  await page.getByRole("button", { name: "Table menu" }).click();
  await page.getByRole("dialog").getByRole("button", { name: item, exact: true }).click();
}

/** Calls the API as this browser's player, and gives the answer's body. */
export async function api(page, method, path, data) {
  const answer = await page.request.fetch(`/api${path}`, { method, data });
  expect(answer.ok(), await answer.text()).toBe(true);
  return answer.status() === 204 ? null : answer.json();
}

export const tableOf = (page) => api(page, "GET", `/tables/${new URL(page.url()).pathname.split("/")[2]}`);

/** Whether everything on the page is within the window, with nothing to scroll to. */
export const fitsWindow = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".frame :is(button, a, input, canvas, li)")].every((element) => {
      const { left, top, right, bottom, width } = element.getBoundingClientRect();
      return width === 0 || (left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1);
    }),
  );

export const PLAYING_SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

/** From the next page that is loaded, notes everything that the status line says. It gives the way to read them. */
export async function recordStatus(page) {
  await page.addInitScript(() => {
    window.statuses = new Set();
    new MutationObserver(() =>
      window.statuses.add(document.querySelector(".frame-heading [role=status]")?.textContent),
    ).observe(document, { childList: true, characterData: true, subtree: true });
  });
  return () => page.evaluate(() => [...window.statuses]);
}

/** Waits until the service worker has every one of the app's files. The page is the last of them. */
export const isKept = (page) =>
  expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match("/", { ignoreSearch: true }))), {
      timeout: 60_000,
    })
    .toBe(true);

/** From the next load, the page is shown a table as `change` gives it, whether that comes in the page or is asked for. */
export async function rewriteTable(page, change) {
  // Chromium takes a page that a test supplies for one from the internet, whose sockets may not reach loopback.
  await page.context().grantPermissions(["local-network-access"]);
  const rewrite = (visit) => ({ ...visit, table: change(visit.table) });
  await page.route(/\/t\/\w+$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=id="visit">)[^<]+/, (json) =>
      JSON.stringify(rewrite(JSON.parse(json))).replaceAll("<", "\\u003c"),
    );
    await route.fulfill({ response, body });
  });
  await page.route(/\/api\/tables\/\w+(\/visit)?(\?.*)?$/, async (route) => {
    const answer = await (await route.fetch()).json();
    await route.fulfill({ json: answer.table ? rewrite(answer) : change(answer) });
  });
}

/** Answers for a page in the server's place. Chromium takes such a page for a distant one, which may open no socket here. */
export async function standInForPage(page, path, answer) {
  await page.context().grantPermissions(["local-network-access"]);
  await page.route(path, answer);
}

/**
 * Has the page tap by itself, since a busy machine could leave a real pause between a test's taps. One tap lands on
 * the button of this name as it appears. Once the tapping has begun, this gives a function that says whether that got through.
 */
export async function keepTapping(page, name) {
  await page.evaluate((name) => {
    const tap = () => dispatchEvent(new PointerEvent("pointerdown"));
    setInterval(tap, 50);
    tap();
    window.gotThrough = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        const button = [...document.querySelectorAll("button")].find(
          (one) => one.textContent.trim() === name,
        );
        if (!button) return;
        observer.disconnect();
        resolve(
          button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 })),
        );
      }).observe(document.body, { childList: true, characterData: true, subtree: true });
    });
  }, name);
  return () => page.evaluate(() => window.gotThrough);
}

/**
 * From the next load, what the page sends on a socket goes to `intercept`, with the server's end of it.
 * This gives a function that waits for the socket to be live, before which a move would go by HTTP.
 */
export async function interceptSocket(page, intercept) {
  const { promise: isLive, resolve } = Promise.withResolvers();
  await page.routeWebSocket(/\/socket/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((text) => resolve(socket.send(text)));
    socket.onMessage((text) => intercept(text, server));
  });
  return () => isLive;
}

/** Waits for the clipboard to match, and gives what it holds. */
export async function expectCopied(page, pattern) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toMatch(pattern);
  return read();
}
