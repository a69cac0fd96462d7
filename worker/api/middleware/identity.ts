import type { MiddlewareHandler } from "hono";
import { refuse } from "#lib/result.ts";
import { identify } from "../../players/devices.ts";
import type { Identity } from "../../players/schemas.ts";
import { NO_IDENTITY } from "../../table/model/refusals.ts";
import { type Context, database } from "../context.ts";
import { activeToken, keepToken } from "../cookies.ts";
import { fail } from "../errors.ts";
import { refuseForRestore } from "./restoring.ts";

/** Other schemes are left alone, since a proxy in front may add its own. */
export const bearerOf = (c: Context): string | undefined =>
  /^Bearer\s+(.*)$/i.exec(c.req.header("Authorization") ?? "")?.[1];

/** A dead cookie is nobody, so that a link still opens; a dead Bearer token is an error. */
export async function whoIsAsking(c: Context, renew: boolean) {
  const bearer = bearerOf(c);
  const token = bearer ?? activeToken(c);
  if (!token) return null;
  const found = await identify(await database(c), token);
  if (found?.restoring) refuseForRestore();
  if (bearer && !found) fail(refuse("no-identity", "account.unknown-token"));
  if (!bearer && found && (found.rested || renew)) keepToken(c, token);
  return found;
}

/** For what anyone may see. A banned player sees it as a stranger. */
export async function visitor(c: Context): Promise<Identity | null> {
  const found = await whoIsAsking(c, false);
  return found && !found.banned ? found.identity : null;
}

/** `evenIfBanned` is for a player's rights over their own data. */
export async function player(c: Context, { renew = false, evenIfBanned = false } = {}): Promise<Identity> {
  const found = (await whoIsAsking(c, renew)) ?? fail(NO_IDENTITY);
  if (found.banned && !evenIfBanned) fail(refuse("banned", "account.banned"));
  c.set("playerId", found.identity.id);
  return found.identity;
}

/**
 * Another site's page may neither use this site's cookie nor replace it. Programs send no Origin.
 * Hono's `csrf` would refuse a plain `curl -d`, and does not guard sockets.
 */
export const sameOrigin: MiddlewareHandler = (c, next) => {
  const origin = c.req.header("Origin");
  const reads = (c.req.method === "GET" || c.req.method === "HEAD") && !c.req.header("Upgrade");
  // Only the host is compared, since a proxy in front may have ended the TLS.
  const foreign = origin !== undefined && URL.parse(origin)?.host !== new URL(c.req.url).host;
  if (foreign && !reads && !bearerOf(c)) fail(refuse("wrong-origin", "request.wrong-origin"));
  return next();
};
