import { type Holder, hasResigned, holderOf, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Player } from "../../players/schemas.ts";
import type { Draft } from "../model/draft.ts";
import { tell, tellPlayers } from "../model/notices/notices.ts";
import { isBarred } from "../model/people.ts";
import { type Claim, findHolder, type LostClaim, NOBODY, type Person, seatsOf } from "../model/record.ts";
import { BARRED, FINISHED, NOT_SEATED, noSuchSeat } from "../model/refusals.ts";
import { isStillPlaying, stillPlaying } from "../model/turn.ts";

// A player who comes back in another browser is a stranger to us, but not to their friends.

const MOST_ASKING = 5;
const LOST_KEPT = 10;
const DONE = ok(undefined);

const without = <T extends { playerId: string }>(claims: T[], playerId: string) =>
  claims.filter((claim) => claim.playerId !== playerId);

function loseClaim(draft: Draft, playerId: string, because: LostClaim["because"]): void {
  const others = without(draft.record.lostClaims ?? [], playerId);
  draft.amend({ lostClaims: [...others, { playerId, because }].slice(-LOST_KEPT) });
}

/** The person becomes this holder. A turn of theirs starts afresh, so a contested seat is never late. */
function handOver(draft: Draft, holder: Holder, person: Person, claims: Claim[]): void {
  const { people, reseated, turn, state } = draft.record;
  draft.amend({
    people: people.with(holder, person),
    claims: claims.filter((claim) => claim.holder !== holder || claim.displaced),
    reseated: [...new Set([...reseated, holder])],
    turn: turn && holderOf(state.seats[turn.seat]) !== holder ? turn : null,
  });
}

/** Undoes the claim that displaced this player, and every later one. Whoever had the seat before them keeps their right. */
export function takeBack(draft: Draft, own: Claim): void {
  const { claims, state } = draft.record;
  const { holder, playerId, name, chatAfter } = own;
  const kept = claims.filter((claim, i) => claim.holder !== holder || i < claims.indexOf(own));
  handOver(draft, holder, { playerId, name, chatAfter }, kept);
  const lent = seatsWhere(
    state.seats,
    (seat) => seat.kind === "bot" && seat.holder === holder && !hasResigned(seat),
  );
  for (const seat of draft.finished ? [] : lent) draft.apply({ type: "joined", seat, holder });
}

export function claimSeat(draft: Draft, player: Player, seat: Seat): Result<void> {
  const { claims, state } = draft.record;
  const holder = holderOf(state.seats[seat]);
  const own = claims.find((claim) => claim.playerId === player.id);
  if (!state.seats[seat]) return noSuchSeat(seat);
  if (seatsOf(draft, player.id).includes(seat)) return DONE;
  if (own?.displaced && own.holder === holder) {
    const claimant = draft.record.people[own.holder]?.playerId;
    if (claimant) loseClaim(draft, claimant, "taken-back");
    return ok(takeBack(draft, own));
  }
  if (draft.finished) return FINISHED;
  if (findHolder(draft, player.id) !== undefined) return refuse("not-allowed", "table.already-seated");
  if (holder === undefined || hasResigned(state.seats[seat]))
    return refuse("not-allowed", "table.claim-empty-seat");
  if (own?.holder === holder) return DONE;
  if (own?.displaced) return refuse("not-allowed", "table.claim-other-seat");
  if (isBarred(draft, player.id)) return BARRED;
  // Its organiser credits the result to the player that it named, whoever made the moves.
  if (draft.origin.context?.kind === "match") return refuse("not-allowed", "table.claim-in-match");

  const judges = stillPlaying(draft).filter((other) => other !== holder);
  if (judges.length === 0) return refuse("not-allowed", "table.claim-no-judge");
  if (claims.filter((claim) => !claim.displaced).length >= MOST_ASKING) {
    return refuse("rate-limit", "table.too-many-claims");
  }
  draft.amend({
    lostClaims: without(draft.record.lostClaims ?? [], player.id),
    claims: [
      ...without(claims, player.id),
      { holder, playerId: player.id, name: player.name, displaced: false },
    ],
  });
  tell(draft, judges, "claim");
  return DONE;
}

/** Whoever this player's claim displaced, if they have not had their seat back. */
export const lastHolderOf = (draft: Draft, playerId: string): Claim | undefined =>
  draft.record.claims.findLast(
    ({ holder, displaced }) => displaced && holder === findHolder(draft, playerId),
  );

/** Drops a claim that is unanswered, or gives back the seat of one that was approved. With neither, it does nothing. */
export function withdrawClaim(draft: Draft, playerId: string): Result<void> {
  const { claims } = draft.record;
  const last = lastHolderOf(draft, playerId);
  if (last) takeBack(draft, last);
  else if (claims.some((claim) => claim.playerId === playerId && !claim.displaced))
    draft.amend({ claims: without(claims, playerId) });
  return DONE;
}

/** Anyone still playing may refuse a claim. Its own holder may not approve it, which would let a loser unrate a game. */
export function judgeClaim(
  draft: Draft,
  judgeId: string,
  claimantId: string,
  approve: boolean,
): Result<void> {
  const { claims, people, chat } = draft.record;
  const claim = claims.find(({ playerId, displaced }) => playerId === claimantId && !displaced);
  if (seatsOf(draft, judgeId).length === 0) return NOT_SEATED;
  if (draft.finished) return FINISHED;
  if (!isStillPlaying(draft, judgeId)) return refuse("not-allowed", "table.you-resigned");
  if (!claim) return refuse("not-found", "table.no-claim");
  if (!approve) {
    draft.amend({ claims: without(claims, claimantId) });
    loseClaim(draft, claimantId, "refused");
    return DONE;
  }
  if (findHolder(draft, judgeId) === claim.holder) return refuse("not-allowed", "table.claim-own-judge");
  const { holder, name } = claim;
  const { playerId, ...last } = people[holder] ?? NOBODY;
  const displaced = playerId ? [{ ...last, playerId, holder, displaced: true, displacedAt: draft.now }] : [];
  // The claim may yet prove false, so it opens nothing that was said before.
  handOver(draft, holder, { playerId: claimantId, name, chatAfter: chat }, [...claims, ...displaced]);
  if (playerId) tellPlayers(draft, [playerId], "displaced");
  return DONE;
}
