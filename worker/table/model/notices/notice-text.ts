import { HOST, type Holder, hasResigned, holderOf, holders } from "#games/contract/seats.ts";
import type { MessageIdIn } from "#messages/message.ts";
import type { Wording } from "#messages/wording.ts";
import type { Notice } from "../../../notices/schemas.ts";
import { fitsEveryService } from "../../../notices/services.ts";
import { tournamentOf } from "../match.ts";
import { descriptorOf, gameOf, type PendingNotice, type Stored, seatsOf } from "../record.ts";
import { nameOf } from "../views.ts";

type Kind = PendingNotice["kind"];

/** Any other notice's body names the company. */
const BODIES: Partial<Record<Kind, MessageIdIn<"notice">>> = {
  finished: "notice.finished-body",
  late: "notice.late-body",
  claim: "notice.claim-body",
  displaced: "notice.displaced-body",
  declined: "notice.declined-body",
  invited: "notice.invited-body",
  "invitation-declined": "notice.declined-body",
  "invitation-lapsed": "notice.declined-body",
};

/** For when the company's names are too long to send. */
const SHORT_BODIES: typeof BODIES = { ...BODIES, finished: "notice.finished-crowd-body" };

/** A notice's code and its facts as they stand now, with their words. */
export function describeNotice(table: Stored, { playerId, kind }: PendingNotice, say: Wording): Notice {
  const { people, claims, state, turn, reserved = [] } = table.record;
  const others = holders(state.seats).filter((holder) => people[holder]?.playerId !== playerId);
  const subjects: Partial<Record<Kind, Holder | undefined>> = {
    joined: Math.max(...others),
    rematch: HOST,
    invited: HOST,
    late: holderOf(state.seats[turn?.seat ?? -1]),
  };
  const places = gameOf(table).outcome(state)?.places;
  const tournament = tournamentOf(table)?.name;
  const facts = {
    game: descriptorOf(table).title,
    others: others.map((holder) => nameOf(people[holder], say)),
    ...(kind in subjects && { name: nameOf(people[subjects[kind] ?? -1], say) }),
    ...(tournament !== undefined && { tournament }),
    ...(places && {
      won: seatsOf(table, playerId).some((seat) => places[seat] === 1 && !hasResigned(state.seats[seat])),
    }),
  };
  const reason = `notice.${kind}` as const;
  // A browser may be shared, so a notice names its player. One who has lost their seat is among the claims.
  const you = [...people, ...claims, ...reserved].find((person) => person.playerId === playerId)?.name;
  function word(bodyReason: MessageIdIn<"notice">, params: Notice["params"]): Notice {
    const text = say({ reason: bodyReason, params });
    const body = you ? say({ reason: "notice.addressed", params: { you, body: text } }) : text;
    return { title: say({ reason, params }), body, tableId: table.origin.id, playerId, reason, params };
  }
  if (tournament !== undefined) return word("notice.in-tournament", { ...facts, count: others.length });
  const full = word(BODIES[kind] ?? "notice.company", facts);
  if (fitsEveryService(full)) return full;
  return word(SHORT_BODIES[kind] ?? "notice.crowd", { ...facts, others: [], count: others.length });
}
