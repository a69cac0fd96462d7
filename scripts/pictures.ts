// Usage: npm run pictures -- URL. Draws the app's icons, the link previews and the README's picture from a running
// install, by its own renderers. Run it when the art changes, on an install that you can throw away, and commit
// what it writes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { current } from "#games/list.ts";
import { findBrowser, NO_BROWSER } from "./browser.ts";
import { exitWith, Failure } from "./launcher/failure.js";
import { drawPhones } from "./pictures/phones.ts";
import { ROOT } from "./project.ts";
import { readOrigin } from "./remote.ts";

const PUBLIC = join(ROOT, "client/public");
const PREVIEW = { width: 1200, height: 630 };

/** Square, since phones round the corners themselves, and drawn smaller to stay inside any shape of mask. */
async function drawIcons(browser: Browser): Promise<void> {
  const svg = readFileSync(join(PUBLIC, "icon.svg"), "utf8");
  for (const size of [180, 192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 6vw; overflow: hidden; background: #17523d">${svg}`);
    await page.screenshot({ path: join(PUBLIC, `icons/${size}.png`) });
  }
}

/** The home page, restyled once its pictures have been asked for. They redraw to fit. */
async function photograph(browser: Browser, url: string, style: string, path: string): Promise<void> {
  const page = await browser.newPage({ viewport: PREVIEW, bypassCSP: true, reducedMotion: "reduce" });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.addStyleTag({
    content: `.game-cards { position: fixed; inset: 0; z-index: 9; gap: 6px; background: var(--walnut-deep) }
      .game-card { position: relative; display: block; border: 0; border-radius: 0 }
      .game-picture { height: 100%; aspect-ratio: auto }
      .game-presets, .game-heading :not(h2) { display: none !important }
      .game-heading h2 { position: absolute; left: 0; bottom: 0; padding: .2em .6em .25em; border-radius: 0 .4em 0 0;
        color: var(--ivory); background: var(--walnut-deep) }
      ${style}`,
  });
  await page.waitForTimeout(1500);
  await page.screenshot({ path, quality: 82 });
}

async function main(): Promise<void> {
  const url = readOrigin(process.argv[2]);
  const executablePath = findBrowser();
  if (!executablePath) throw new Failure(NO_BROWSER);
  const browser = await chromium.launch({ executablePath });
  try {
    await drawIcons(browser);
    for (const [i, { game }] of current.entries()) {
      // With no title, since it serves every language.
      const alone = `.game-cards { grid-template-columns: 1fr } .game-card:not(:nth-child(${i + 1})) { display: none }
        .game-heading h2 { display: none }`;
      await photograph(browser, url, alone, join(PUBLIC, `previews/${game.id}.jpg`));
    }
    await photograph(
      browser,
      url,
      ".game-cards { grid-template: 1fr 1fr / 1fr 1fr }",
      join(PUBLIC, "previews/parlour.jpg"),
    );
    await drawPhones(browser, url, join(ROOT, "docs/phones.webp"));
  } finally {
    await browser.close();
  }
}

await main().catch(exitWith);
