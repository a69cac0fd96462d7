import { LIMITS } from "#lib/limits.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import type { Draft, Said } from "../model/draft.ts";
import { findHolder, type Stored, seatsOf } from "../model/record.ts";
import { NOT_SEATED } from "../model/refusals.ts";
import { isInChat } from "../model/seating/listed.ts";
import type { ChatLine, ChatRequest } from "../protocol.ts";

export function say(draft: Draft, playerId: string, { id, text }: ChatRequest): Result<void> {
  const [seat] = seatsOf(draft, playerId);
  const { chat } = draft.record;
  if (seat === undefined) return NOT_SEATED;
  const listeners = draft.record.people.filter((person) => isInChat(draft, person));
  const isHeard = listeners.length > 1 && listeners.some((person) => person.playerId === playerId);
  if (draft.record.amongStrangers && !isHeard) return refuse("not-allowed", "table.chat-off");
  if (chat >= LIMITS.chat) return refuse("chat-full", "table.chat-full", { most: LIMITS.chat });
  draft.said.push({ n: chat + 1, at: draft.now, seat, playerId, id: id ?? null, text });
  draft.amend({ chat: chat + 1 });
  return ok(undefined);
}

export function consentToChat(draft: Draft, playerId: string, chatOn: boolean): Result<void> {
  const { people, amongStrangers } = draft.record;
  const holder = findHolder(draft, playerId);
  const person = people[holder ?? -1];
  if (holder === undefined || !person) return NOT_SEATED;
  if (amongStrangers && chatOn !== (person.chatOn ?? false))
    draft.annotate({ people: people.with(holder, { ...person, chatOn, unread: undefined }) });
  return ok(undefined);
}

/** The player has seen the table as it is now. */
export function markSeen(draft: Draft, playerId: string): Result<void> {
  const { people } = draft.record;
  const holder = findHolder(draft, playerId);
  const person = people[holder ?? -1];
  if (holder === undefined || !person) return NOT_SEATED;
  const { unseen, unread, ...upToDate } = person;
  if (unseen || unread) draft.annotate({ people: people.with(holder, upToDate) });
  return ok(undefined);
}

/** Names are looked up now, so a rename reaches old messages. */
export function viewChat(
  table: Stored,
  playerId: string,
  said: () => Said[],
): Result<{ messages: ChatLine[] }> {
  if (seatsOf(table, playerId).length === 0) return NOT_SEATED;
  const known = [...table.record.people, ...table.record.claims];
  const nameOf = (speaker: string) => known.find((person) => person.playerId === speaker)?.name ?? "";
  const reader = known.find((person) => person.playerId === playerId);
  const readable = isInChat(table, reader) ? said().filter(({ n }) => n > (reader?.chatAfter ?? 0)) : [];
  return ok({ messages: readable.map(({ id: _, ...line }) => ({ ...line, name: nameOf(line.playerId) })) });
}
