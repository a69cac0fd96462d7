// Tournaments in a backup.
import { z } from "zod";
import { readCursor, writeCursor } from "#lib/cursor.ts";
import { sizeOf } from "#lib/json-stream.ts";
import { LIMITS } from "#lib/limits.ts";
import { parse } from "#lib/parse.ts";
import { ok, type Result } from "#lib/result.ts";
import type { Env } from "../env.ts";
import { callTournament } from "../tournaments/call.ts";
import { TOURNAMENT_ID_LENGTH } from "../tournaments/schemas.ts";

/** Within the 50 calls that one request may make on the Free plan. */
const A_PAGE = 20;

export async function readTournaments(
  env: Env,
  cursor?: string,
): Promise<Result<{ items: unknown[]; cursor: string | null }>> {
  const after = cursor ? readCursor(z.tuple([z.string()]), cursor) : ok([""]);
  if (!after.ok) return after;
  const query = env.DB.prepare(`SELECT id FROM tournaments WHERE id > ? ORDER BY id LIMIT ${A_PAGE}`);
  const ids = (await query.bind(after.value[0]).raw<[string]>()).flat();
  const items: unknown[] = [];
  let size = 0;
  for (const id of ids) {
    const dump = await callTournament(env, id, (tournament) => tournament.dump());
    if (dump.ok) items.push(dump.value);
    size += sizeOf(JSON.stringify(dump));
    if (size >= LIMITS.backupPage || id === ids[A_PAGE - 1]) return ok({ items, cursor: writeCursor([id]) });
  }
  return ok({ items, cursor: null });
}

const dumps = z.array(z.looseObject({ id: z.string().length(TOURNAMENT_ID_LENGTH) })).max(A_PAGE);

export async function restoreTournaments(env: Env, items: unknown[]): Promise<Result<void>> {
  const read = parse(dumps, items, ["items"]);
  if (!read.ok) return read;
  const restored = await Promise.all(
    read.value.map((dump) => callTournament(env, dump.id, (tournament) => tournament.restore(dump.id, dump))),
  );
  return restored.find((result) => !result.ok) ?? ok(undefined);
}
