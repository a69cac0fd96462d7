import { expect, test } from "./fixtures.ts";
import { takeTurn } from "./spheres/spheres-steps.ts";
import { api, chooseFromMenu, status, tableOf } from "./steps.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const tables = (page) => page.getByRole("region", { name: "Your tables" });
const standings = (page) => page.getByRole("region", { name: "Standings" });

/** Each with a phone and a player, all in one club. */
async function members(visitor, ...names) {
  const people = [];
  let club = null;
  for (const name of names) {
    const page = await visitor("phone");
    people.push(Object.assign(page, { id: (await api(page, "POST", "/players", { name })).player.id }));
    club ??= await api(page, "POST", "/clubs", { name: "The Oaks" });
    await api(page, "POST", "/clubs/join", { invite: club.invite });
  }
  return { club, people };
}

test("three join a club from its link, one challenges another, and all see the standings", async ({
  visitor,
}) => {
  const [ann, bo, cy] = [await visitor("phone"), await visitor("phone"), await visitor("phone")];
  await ann.goto("/");
  await link(ann, "Start a club").tap();
  await ann.getByLabel("Your name").fill("Ann");
  await ann.getByLabel("The club’s name").fill("<b>Oaks & Co");
  await button(ann, "Start").tap();
  await button(ann, "Invite").tap();
  const url = await ann.getByLabel("Link", { exact: true }).inputValue();
  expect(await (await bo.request.get(url)).text()).toContain(
    "Ann invites you to join &#60;b&#62;Oaks &#38; Co",
  );

  for (const [page, name] of [
    [bo, "Bo"],
    [cy, "Cy"],
  ]) {
    await page.goto(url);
    await expect(page.getByRole("main")).toContainText("Ann invites you to join<b>Oaks & Co");
    await page.getByLabel("Your name").fill(name);
    await button(page, "Join").tap();
    await expect(standings(page)).toContainText(name);
  }

  await standings(bo).getByRole("link", { name: "Play Ann" }).tap();
  await link(bo, "Spheres").tap();
  await expect(bo.locator("option:checked", { hasText: "Ann" })).toHaveCount(1);
  await bo.getByText("Options", { exact: true }).tap();
  await bo.getByLabel("Turns for each colour").fill("1");
  await button(bo, "Start").tap();
  await takeTurn(bo);
  await expect(status(bo)).toHaveText("Waiting for Ann to accept");
  await cy.goto(bo.url());
  await expect(cy.getByText("You are watching.")).toBeVisible();

  await ann.goto("/");
  await tables(ann)
    .getByRole("link", { name: /Spheres with Bo.*You are invited/ })
    .tap();
  await button(ann, "Accept").tap();
  for (const page of [ann, bo, ann]) await takeTurn(page);
  await expect(link(ann, "Play Bo")).toBeVisible();

  const { seats, result } = await tableOf(ann);
  const placeOf = (name) => result.places[seats.findIndex((seat) => seat.name === name)];
  const rowOf = (name, other) =>
    placeOf(name) <= placeOf(other) ? `1${name}3 won 1 of 1` : `2${name}1 won 0 of 1`;
  for (const page of [ann, bo, cy]) {
    await page.goto("/");
    await link(page, "<b>Oaks & Co").tap();
    await expect(async () => {
      await page.reload();
      await expect(standings(page).getByRole("listitem")).toHaveText(
        [rowOf("Ann", "Bo"), rowOf("Bo", "Ann"), "3Cy0"].sort(),
        { timeout: 2000 },
      );
    }).toPass();
  }
});

test("an invitation can be nudged, declined, withdrawn and blocked", async ({ visitor }) => {
  const { people } = await members(visitor, "Ann", "Bo");
  const [ann, bo] = people;
  const invite = async (game) => {
    await ann.goto(`/new/${game}?with=${bo.id}`);
    await button(ann, "Start").tap();
    await expect(ann).toHaveURL(/\/t\//);
  };
  await invite("words");
  await chooseFromMenu(ann, "Nudge Bo");
  await expect(ann.getByRole("alert")).toContainText("reminder");
  await expect(async () => {
    await bo.goto("/");
    await expect(tables(bo)).toContainText("Nudged", { timeout: 6000 });
  }).toPass();
  await chooseFromMenu(ann, "Nudge Bo");
  await expect(ann.getByRole("alert")).toContainText("12 hours");

  await invite("spheres");
  await takeTurn(ann);
  await bo.goto(ann.url());
  await button(bo, "Decline").tap();
  await expect(status(ann)).toHaveText("The invitation was declined");

  await invite("pool");
  await bo.goto(ann.url());
  await expect(status(bo)).toHaveText("Ann invites you to play");
  await button(ann, "Withdraw").tap();
  await button(ann.getByRole("dialog"), "Withdraw").tap();
  await expect(bo.getByRole("heading", { name: "Table closed" })).toBeVisible();

  await bo.goto(`/p/${ann.id}`);
  await button(bo, "Block").tap();
  await button(bo.getByRole("dialog"), "Block").tap();
  await expect(button(bo, "Unblock")).toBeVisible();
  await ann.goto(`/new/pool?with=${bo.id}`);
  await expect(ann.getByText("Bo is not taking invitations from you")).toBeVisible();
});

test("two strangers meet in the lobby, and chat only once both have turned it on", async ({ visitor }) => {
  const [ann, bo] = [await visitor("phone"), await visitor()];
  for (const [page, name] of [
    [ann, "Annika"],
    [bo, "Boris"],
  ]) {
    await page.goto("/");
    if (page === bo)
      await expect(bo.getByRole("region", { name: "Lobby" })).toContainText("Pool with Annika");
    await button(page, "Play anyone").click();
    await page.getByLabel("Your name").fill(name);
    await button(page, "Pool").click();
    await expect(page).toHaveURL(/\/t\//);
  }
  expect(bo.url()).toBe(ann.url());
  for (const page of [ann, bo]) {
    await button(page, "Chat").click();
    await expect(page.getByLabel("Message", { exact: true })).toBeHidden();
    await page.getByLabel("Chat at this table").click();
  }
  await bo.getByLabel("Message", { exact: true }).fill("Good luck");
  await button(bo, "Send").click();
  await expect(ann.getByRole("log", { name: "Messages" })).toContainText("Good luck");
});

test("Home takes two requests, and an owner's removal shuts a member out", async ({ visitor }) => {
  const { club, people } = await members(visitor, "Ann", "Bo");
  const [ann, bo] = people;
  // A page left open reads the inbox again after 2.5 s, which a slow machine reaches before the page has settled.
  await ann.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (run, ms, ...rest) => wait(run, ms === 2500 ? 30_000 : ms, ...rest);
  });
  const asked = [];
  ann.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await Promise.all([ann.waitForResponse("/api/me/tables"), ann.goto("/", { waitUntil: "networkidle" })]);
  expect(asked.filter((path) => path.startsWith("/api/")).slice(0, 3)).toEqual([
    "/api/home",
    "/api/me/tables",
  ]);

  await link(ann, "The Oaks").tap();
  await ann.getByText("Members and settings").tap();
  await button(ann, "Remove Bo").tap();
  await button(ann.getByRole("dialog"), "Remove").tap();
  await expect(ann.getByText("Only you so far.")).toBeVisible();
  await bo.goto(`/clubs/${club.id}`);
  await expect(bo.getByRole("main")).toContainText("There is no such club, or you are not in it.");
  await bo.goto(club.url);
  await button(bo, "Join as Bo").tap();
  await expect(bo.getByRole("main")).toContainText("You were removed from that club");
});
