import { holderOf, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Draft } from "../model/draft.ts";
import { tell } from "../model/notices/notices.ts";
import { descriptorOf, type Stored, seatsOf, type Turn } from "../model/record.ts";
import { FINISHED, NOT_SEATED } from "../model/refusals.ts";
import { isStillPlaying, stillPlaying } from "../model/turn.ts";
import type { LateChoice } from "../protocol.ts";
import { giveToBot, resignSeats } from "./seating.ts";

/** Every seat of the person who is late, or the others would only have to wait for the next one. */
function absentSeats({ record: { state } }: Stored, turn: Turn): Seat[] {
  return seatsWhere(state.seats, (info) => holderOf(info) === holderOf(state.seats[turn.seat]));
}

/** A reminder to the player, then word to the others, and at long last the seat is resigned. */
export function advanceStage(draft: Draft): void {
  const { turn, state } = draft.record;
  const absent = holderOf(state.seats[turn?.seat ?? -1]);
  if (!turn || absent === undefined) return;
  if (turn.stage === "running") {
    draft.amend({ turn: { ...turn, stage: "reminded" } });
    tell(draft, [absent], "reminder");
  } else if (turn.stage === "reminded") {
    draft.amend({ turn: { ...turn, stage: "late" } });
    tell(
      draft,
      stillPlaying(draft).filter((holder) => holder !== absent),
      "late",
    );
  } else {
    draft.amend({ turn: null });
    resignSeats(draft, absentSeats(draft, turn), "late");
  }
}

/** A missed deadline does nothing by itself. Whoever is waiting chooses what it means. */
export function actOnLateSeat(draft: Draft, playerId: string, { action }: LateChoice): Result<void> {
  const { turn } = draft.record;
  const held = seatsOf(draft, playerId);
  if (held.length === 0) return NOT_SEATED;
  if (draft.finished) return FINISHED;
  if (turn?.stage !== "late") return refuse("not-late", "table.not-late");
  if (held.includes(turn.seat) || !isStillPlaying(draft, playerId)) {
    return refuse("not-allowed", "table.not-waiting");
  }
  // With no turn under way, a new one begins now.
  draft.amend({ turn: null });
  if (action === "resign") resignSeats(draft, absentSeats(draft, turn), "late");
  const level = Math.ceil(descriptorOf(draft).seating(draft.origin.options).botLevels / 2);
  for (const seat of action === "bot" ? absentSeats(draft, turn) : []) {
    const given = giveToBot(draft, seat, level, "late");
    if (!given.ok) return given;
  }
  return ok(undefined);
}
