// What a table does as it comes back from a backup, while the rest of the install is still to come.
import { HOUR, MINUTE } from "#lib/time.ts";
import { openDatabase } from "../../db/database.ts";
import type { Env } from "../../env.ts";
import type { GameResult } from "../../leaderboards/results.ts";
import type { Account } from "../../players/players.ts";
import { isRestoring } from "../../restoring/progress.ts";
import { refreshPerson } from "../commands/account.ts";
import { Draft } from "../model/draft.ts";
import { knownPlayers } from "../model/people.ts";
import type { Stored } from "../model/record.ts";
import { conclude } from "../model/results/conclude.ts";
import { resultOf } from "../model/results/result.ts";

/** By player, with null for one who is deleted. */
export type Accounts = Record<string, Account | null>;

export interface RestoredGame {
  result: GameResult;
  /** The places of those who have deleted themselves since, against whom it may have been rated. */
  formerPlaces: number[];
}

/** A backup reads players after tables, so it may hold a rename, ban or deletion that this table had not heard of. */
export function catchUp(table: Stored, accounts: Accounts): Draft {
  const draft = new Draft(table, Date.now());
  for (const playerId of knownPlayers(table)) {
    const account = accounts[playerId];
    if (account !== undefined) refreshPerson(draft, playerId, account);
  }
  if (draft.record !== table.record) draft.record = conclude(draft, table, () => false);
  return draft;
}

/** How a finished game between people ended, even if too few of them are left for it to count now. */
export function restoredGame({ origin, record }: Stored): RestoredGame | null {
  const isFormer = ({ playerId }: { playerId: string }) => playerId.startsWith("#");
  const people = record.people.map((person, i) => ({ ...person, playerId: person.playerId ?? `#${i}` }));
  const result = resultOf({ origin, record: { ...record, people } });
  return (
    result && {
      result: { ...result, places: result.places.filter((one) => !isFormer(one)) },
      formerPlaces: result.places.filter(isFormer).map(({ place }) => place),
    }
  );
}

/** When a held table should look again, or null if the restore is over. It looks less often as time passes. */
export async function heldUntil(env: Env, heldSince: number): Promise<number | null> {
  const isOver = await openDatabase(env.DB)
    .then(isRestoring)
    .then(
      (restoring) => !restoring,
      () => false,
    );
  return isOver ? null : Date.now() + Math.min(HOUR, Math.max(MINUTE, Date.now() - heldSince));
}
