// One answer brings all that a table's page shows. A page from the Worker carries it, and otherwise it is asked for.
import type { OpenedTable } from "#api";
import { api } from "../net/api.ts";
import { setClock } from "../net/clock.ts";
import type { Answer } from "../net/endpoints.ts";
import { loadSite, noteSite } from "../ui/site.ts";
import { recall } from "../ui/storage.ts";
import { takeInbox } from "./inbox.ts";
import { lastPlayer } from "./last-player.ts";
import { become, findMe, isHidden, me } from "./me.ts";

type Visit = Answer<"GET /tables/:id/visit">;

const asked = new Map<string, Promise<Visit>>();

const request = (id: string): Promise<Visit> =>
  api("GET /tables/:id/visit", { param: { id }, query: { after: recall(`seen:${id}`, 0) } });

/** There is none in the service worker's page, or in one that was cut short. */
function readCarried(): Visit | undefined {
  const element = document.getElementById("visit");
  element?.remove();
  try {
    return JSON.parse(element?.textContent ?? "");
  } catch {
    return undefined;
  }
}

function takeCarried(): Visit | undefined {
  const visit = readCarried();
  // A notice or another tab may have changed player since. And some browsers leave the cookie out when they restore a tab.
  const known = lastPlayer.peek();
  if (!visit || (known && known.id !== visit.player?.id)) return;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  visit.table.now += Math.round(performance.now() - (arrival?.responseStart ?? 0));
  setClock(visit.table.now);
  return visit;
}

function noteWhoAndWhere({ site, player, hidden, tables }: Visit): void {
  if (site) noteSite(site);
  isHidden.value = hidden;
  if (player) takeInbox(player.id, tables);
  become(player);
}

function askWhoAndWhere(): void {
  findMe();
  void loadSite();
}

/** For any first page but Home. A table is asked for before its page's code has loaded, so that the waits overlap. */
export function arrive(): void {
  const id = /^\/t\/(\w+)$/.exec(location.pathname)?.[1];
  if (id) {
    const visit = Promise.resolve(takeCarried() ?? request(id));
    visit.then(noteWhoAndWhere, askWhoAndWhere);
    asked.set(id, visit);
  } else askWhoAndWhere();
}

/** A table, with what this device has yet to show. */
export async function askForTable(id: string): Promise<OpenedTable> {
  const visit = asked.get(id) ?? request(id);
  asked.clear();
  const { table, player, tables } = await visit;
  // Someone who has gone back to Home has a newer inbox, which is being read often.
  if (player && player.id === me.peek()?.id && location.pathname !== "/") takeInbox(player.id, tables);
  return table;
}
