import { eq } from "drizzle-orm";
import { leaveAllClubs } from "../clubs/membership.ts";
import { atomically, type Database } from "../db/database.ts";
import { devices, players, seats, signInCodes } from "../db/schema.ts";
import { forgetDisputes } from "../dictionary/disputes.ts";
import { forgetLadder } from "../leaderboards/ladder.ts";
import { forgetScores } from "../leaderboards/posting.ts";
import { forgetResults } from "../leaderboards/results.ts";
import { unsubscribe } from "../notices/subscriptions.ts";
import { forgetBlocks } from "../people/blocks.ts";

/** Everything in D1 but the list of their tables, which the courier still needs. */
export function deletePlayer(db: Database, playerId: string): Promise<void> {
  return atomically(db, [
    db.delete(players).where(eq(players.id, playerId)),
    db.delete(devices).where(eq(devices.playerId, playerId)),
    db.delete(signInCodes).where(eq(signInCodes.playerId, playerId)),
    unsubscribe(db, playerId),
    ...forgetScores(db, playerId),
    forgetLadder(db, playerId),
    ...forgetResults(db, playerId),
    forgetBlocks(db, playerId),
    forgetDisputes(db, playerId),
    ...leaveAllClubs(db, playerId),
  ]);
}

export async function forgetSeats(db: Database, playerId: string): Promise<void> {
  await db.delete(seats).where(eq(seats.playerId, playerId));
}
