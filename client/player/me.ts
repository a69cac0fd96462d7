import { signal } from "@preact/signals";
import type { Player } from "#api";
import { explain } from "#i18n/i18n.ts";
import type { Refusal } from "#lib/result.ts";
import { ApiError, api, isUnreachable, whenUnidentified } from "../net/api.ts";
import { toast } from "../ui/messages.tsx";
import { remember } from "../ui/storage.ts";
import { lastPlayer } from "./last-player.ts";

/** Who this browser is playing as: null for nobody yet, and undefined until the server has said. */
export const me = signal<Player | null | undefined>(undefined);

/** Whether they keep off the leaderboards. */
export const isHidden = signal(false);

const NO_COOKIES: Refusal = { code: "no-identity", reason: "device.no-cookies" };
const SIGNED_OUT: Refusal = { code: "no-identity", reason: "device.signed-out" };
/** A cookie that is missed this soon after it was given was never kept. */
const JUST_NOW_MS = 10_000;
let signedInAt = Number.NEGATIVE_INFINITY;
let lostAt = Number.NEGATIVE_INFINITY;

/** Also tells the browser's other tabs, which share the cookie. What was kept for a player who has gone goes too. */
export function become(player: Player | null): void {
  const gone = !player && lastPlayer.peek()?.id;
  lastPlayer.value = player;
  remember("player", player?.id ?? null);
  me.value = player;
  if (!gone) return;
  for (const kind of ["inbox", "ladder"]) remember(`${kind}:${gone}`, null);
  import("./kept-tables.ts").then(
    ({ forgetTables }) => forgetTables(gone),
    () => {},
  );
}

/** For when the server has failed to say who is playing. */
export function assumePlayer(error: unknown): void {
  me.value ??= isUnreachable(error) ? lastPlayer.peek() : null;
}

async function fetchMe(): Promise<Player | null> {
  try {
    const { player, hidden = false } = await api("GET /me");
    isHidden.value = hidden;
    return player;
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  }
}

/** For a page that has reason to doubt who is playing. */
export function checkMe(): void {
  fetchMe().catch(() => {});
}

/** Runs a request that gives the browser a player's cookie. */
async function signIn(request: () => Promise<{ player: Player }>): Promise<Player> {
  if (navigator.cookieEnabled === false) throw new ApiError(401, NO_COOKIES);
  const { player } = await request();
  signedInAt = performance.now();
  isHidden.value = false;
  become(player);
  return player;
}

export async function switchTo(id: string): Promise<void> {
  await signIn(() => api("PUT /browser/player", { json: { id } }));
  checkMe();
}

export async function signInWithCode(code: string): Promise<Player> {
  const player = await signIn(() => api("POST /devices", { json: { code } }));
  checkMe();
  return player;
}

export async function setHidden(hidden: boolean): Promise<void> {
  await api("PATCH /me", { json: { hidden } });
  isHidden.value = hidden;
}

/** The server did not know who made a request. If the page thought that it did, this says why it was wrong. */
function loseIdentity(askedAt: number): Refusal | null {
  if (askedAt < signedInAt) return null;
  const why = askedAt - signedInAt < JUST_NOW_MS ? NO_COOKIES : SIGNED_OUT;
  // Several requests may be under way, and all are owed the same reason.
  if (!me.peek()) return askedAt <= lostAt ? why : null;
  lostAt = performance.now();
  become(null);
  toast(explain(why));
  return why;
}

/** It holds up the first screen only if a notice has named another player. */
export async function startAsPlayer(): Promise<void> {
  whenUnidentified(loseIdentity);
  addEventListener("storage", ({ key, newValue }) => {
    if (key === "parlour:player" && JSON.parse(newValue ?? "null") !== (me.value?.id ?? null))
      location.reload();
  });
  const named = new URLSearchParams(location.search).get("as");
  if (named) {
    history.replaceState(null, "", location.pathname);
    if (named !== lastPlayer.peek()?.id) await switchTo(named).catch(() => {});
  }
}

export function findMe(): void {
  fetchMe().then(become, assumePlayer);
}

/** The link that brought someone, which a site that is closed to strangers asks for. */
export type Invitation = { table: string } | { club: string } | { tournament: string };

export const addPlayer = (name: string, invitation?: Invitation): Promise<Player> =>
  signIn(() => api("POST /players", { json: { name, ...invitation } }));

/** Makes a player of this name, unless the browser turns out to have one, perhaps from another tab. */
export async function ensurePlayer(name: string, invitation?: Invitation): Promise<Player> {
  me.value ??= await fetchMe();
  return me.value ?? addPlayer(name, invitation);
}
