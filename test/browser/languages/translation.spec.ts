import { expect, test } from "../fixtures.ts";
import { button, sit } from "../pool/pool-steps.ts";
import { status } from "../steps.ts";

/** Does to the page what a browser's translator does, now and to any new text. It "translates" into «this». */
function translate() {
  function sweep() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.nodeValue.trim() || text.parentElement.closest("font, [translate=no]")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = `«${text.nodeValue}»`;
      text.parentElement.replaceChild(font, text);
    }
  }
  sweep();
  setInterval(sweep, 30);
}

test("on a page that the browser translates, the clock runs and the status line and buttons change", async ({
  page,
}) => {
  await sit(page, { mode: "speed" });
  await expect(status(page)).toHaveText("Pot all fifteen");
  await page.evaluate(translate);
  await expect(status(page)).toHaveText("«Pot all fifteen»");
  await button(page, "Shoot").click();
  await expect(page.locator(".pool-figures dd").nth(1)).toHaveText(/^«?00:0[1-9]\.\d»?$/);
  await expect(status(page)).toHaveText(/^«\d+ to go»$/);

  await page.goto("/new/pool");
  await page.locator("summary").click();
  await page.getByLabel("Frames").waitFor();
  await page.evaluate(translate);
  await page.getByLabel("Player 2»").first().selectOption({ index: 2 });
  await expect(page.locator(".ranking")).toHaveText(/^\s*«Unrated\. Ratings are for matches by link\.»$/);
  await expect(page.locator(".ranking > :first-child")).toHaveClass(/lucide-info/);
});
