import { callObject, type Remote } from "#lib/remote.ts";
import type { Env } from "../env.ts";
import type { Tournament } from "./tournament.ts";

export function callTournament<T>(
  env: Env,
  id: string,
  call: (tournament: Remote<Tournament>) => Promise<T>,
): Promise<T> {
  return callObject(env.TOURNAMENTS, id, call);
}
