import { DurableObject } from "cloudflare:workers";
import type { Replay } from "#games/contract/replay.ts";
import type { Seat } from "#games/contract/seats.ts";
import { findListing } from "#games/list.ts";
import { type JsonStream, toJsonStream } from "#lib/json-stream.ts";
import { RATES } from "#lib/limits.ts";
import { logError } from "#lib/log.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { openDatabase } from "../db/database.ts";
import type { Env } from "../env.ts";
import { notBlocking } from "../people/blocks.ts";
import type { Account } from "../players/players.ts";
import type { Identity } from "../players/schemas.ts";
import { dumpTable, type Removal, removeTable, restorePiece, restoreTable } from "./backup/archiving.ts";
import type { Dump, Piece } from "./backup/dump.ts";
import type { Accounts, RestoredGame } from "./backup/restoring.ts";
import { callTable } from "./call.ts";
import { setBigScreen } from "./commands/big-screen.ts";
import { consentToChat, markSeen, say, viewChat } from "./commands/chat.ts";
import { claimSeat, judgeClaim, withdrawClaim } from "./commands/claims.ts";
import { createTable } from "./commands/creation.ts";
import { actOnLateSeat } from "./commands/deadline.ts";
import { accept, decline } from "./commands/invitations.ts";
import { joinListed, setListed } from "./commands/listing.ts";
import { directMatch } from "./commands/match.ts";
import { nudge } from "./commands/nudge.ts";
import {
  type MatchRequest,
  type Plan,
  planMatch,
  planTable,
  type TableRequest,
} from "./commands/planning.ts";
import { announceRematch, CHAT_CARRIED, followRematch, planRematch } from "./commands/rematch.ts";
import { cancel, changeSeat, join, resign } from "./commands/seating.ts";
import type { MatchReport, MatchStop, MatchTerms } from "./model/context.ts";
import { Draft } from "./model/draft.ts";
import { knownPlayers } from "./model/people.ts";
import { TOO_FAST } from "./model/refusals.ts";
import { reportOf } from "./model/results/result.ts";
import type { RematchNews } from "./model/seating/invitations.ts";
import type {
  ChatLine,
  ChatRequest,
  JoinRequest,
  LateChoice,
  LogPage,
  MoveRequest,
  OpenedTable,
  SeatChange,
  TableView,
} from "./protocol.ts";
import type { Actor } from "./runtime/charges.ts";
import { streamExport, streamReplay } from "./runtime/long-answers.ts";
import { readCatchUp, readFor, readForVisit, readLog, readScreenView, readView } from "./runtime/reading.ts";
import { receive, receiveMove } from "./runtime/receiving.ts";
import { loadResources } from "./runtime/resources.ts";
import { TableRuntime } from "./runtime/runtime.ts";
import { type Caller, callerOf } from "./runtime/sockets.ts";
import { chatRow } from "./storage/store.ts";

/** Where a request came from, for its allowance. */
type Address = string | null;

/** One game. These are the ways in; `TableRuntime` holds the guarantees. Every method is safe to repeat. */
export class Table extends DurableObject<Env> {
  readonly #runtime = new TableRuntime(this.ctx, this.env);

  async create(id: string, host: Identity, request: TableRequest): Promise<Result<TableView>> {
    const plan = planTable(id, host, request);
    return plan.ok ? this.createFrom(plan.value, host.id) : plan;
  }

  /** For an organiser, which chooses the id so that asking again finds the same table. It answers as `directMatch` does. */
  async createMatch(id: string, request: MatchRequest): Promise<Result<MatchReport | null>> {
    const plan = planMatch(id, request);
    if (!plan.ok) return plan;
    await this.createFrom(plan.value, null);
    return this.directMatch(request.terms);
  }

  /** For a match's organiser. Gives its report, if it is over. */
  async directMatch(terms: MatchTerms, stop?: MatchStop): Promise<Result<MatchReport | null>> {
    const directed = this.#runtime.change((draft) => directMatch(draft, terms, stop));
    if (!directed.ok) return directed;
    await this.#runtime.flush();
    const table = this.#runtime.read();
    return table.ok ? ok(reportOf(table.value)) : table;
  }

  /** Makes the table unless it is already there, in which case asking for it accepts any seat on offer. */
  async createFrom(plan: Plan, playerId: string | null): Promise<Result<TableView>> {
    const resources = await loadResources(this.env, findListing(plan.game), plan.options);
    const chat = plan.previous?.chat.map(chatRow) ?? [];
    if (this.#runtime.occupied) this.#runtime.change((draft) => accept(draft, playerId));
    else this.#runtime.create(createTable(plan, resources, Date.now()), { log: [], chat });
    const view = this.view(playerId);
    await this.#runtime.flush();
    return view.ok ? view : refuse("unavailable", "table.being-cleared");
  }

  view(playerId: string | null, brief = false): Result<TableView> {
    return readView(this.#runtime, playerId, brief);
  }

  viewOnScreen(key: string, brief: boolean): Result<TableView> {
    return readScreenView(this.#runtime, key, brief);
  }

  /** Gives the key that is now in force. */
  async setBigScreen(playerId: string, on: boolean, address: Address): Promise<Result<string>> {
    const set = await this.#act({ playerId, address }, (draft) => setBigScreen(draft, playerId, on), !on);
    return set.ok ? ok(this.#runtime.peek()?.record.screenKey ?? "") : set;
  }

  catchUp(playerId: string | null, brief: boolean, after: number): Result<OpenedTable> {
    return readCatchUp(this.#runtime, playerId, brief, after);
  }

  visit(playerId: string | null, seen: number): Result<OpenedTable> {
    return readForVisit(this.#runtime, playerId, seen);
  }

  log(playerId: string | null, after: number): Result<LogPage> {
    return readLog(this.#runtime, playerId, after);
  }

  logText(playerId: string | null, after: number): Result<JsonStream<LogPage>> {
    const page = this.log(playerId, after);
    return page.ok ? ok(toJsonStream(page.value)) : page;
  }

  replay(): Result<JsonStream<Replay>> {
    const table = this.#runtime.read();
    return table.ok ? streamReplay(this.#runtime.store, table.value) : table;
  }

  join(player: Identity, request: JoinRequest, address: Address = null): Promise<Result<TableView>> {
    return this.#admit(player, address, (draft) => join(draft, player, request), true);
  }

  joinListed(player: Identity, address: Address): Promise<Result<TableView>> {
    return this.#admit(player, address, (draft) => joinListed(draft, player), true);
  }

  setListed(playerId: string, audience: string | null, address: Address): Promise<Result<TableView>> {
    return this.#actForInbox(
      { playerId, address },
      (draft) => setListed(draft, playerId, audience),
      audience === null,
    );
  }

  nudge(playerId: string, address: Address): Promise<Result<TableView>> {
    return this.#actForInbox({ playerId, address }, (draft) => nudge(draft, playerId), false);
  }

  consentToChat(playerId: string, on: boolean, address: Address): Promise<Result<TableView>> {
    return this.#act({ playerId, address }, (draft) => consentToChat(draft, playerId, on), !on);
  }

  claim(player: Identity, seat: Seat, address: Address = null): Promise<Result<TableView>> {
    const table = this.#runtime.read();
    const isTakingBack =
      table.ok && table.value.record.claims.some((claim) => claim.playerId === player.id && claim.displaced);
    return this.#admit(player, address, (draft) => claimSeat(draft, player, seat), isTakingBack);
  }

  async judgeClaim(
    playerId: string,
    claimantId: string,
    approve: boolean,
    address: Address = null,
  ): Promise<Result<TableView>> {
    if (approve) await this.#eligible((id) => id === claimantId);
    return this.#act({ playerId, address }, (draft) => judgeClaim(draft, playerId, claimantId, approve));
  }

  withdrawClaim(playerId: string, address: Address = null): Promise<Result<TableView>> {
    return this.#actForInbox({ playerId, address }, (draft) => withdrawClaim(draft, playerId));
  }

  decline(playerId: string, address: Address = null): Promise<Result<TableView>> {
    return this.#actForInbox({ playerId, address }, (draft) => decline(draft, playerId));
  }

  markSeen(playerId: string, address: Address = null): Promise<Result<TableView>> {
    return this.#actForInbox({ playerId, address }, (draft) => markSeen(draft, playerId));
  }

  actOnLateSeat(playerId: string, choice: LateChoice, address: Address = null): Promise<Result<TableView>> {
    return this.#act({ playerId, address }, (draft) => actOnLateSeat(draft, playerId, choice));
  }

  async cancel(playerId: string): Promise<Result<void>> {
    const cancelled = this.#runtime.change((draft) => cancel(draft, playerId));
    if (cancelled.ok) await this.#runtime.onAlarm();
    return cancelled;
  }

  /** Once there is a rematch, it is said there too, since the others may have gone ahead. */
  async say(playerId: string, request: ChatRequest, address: Address = null): Promise<Result<TableView>> {
    const said = await this.sayHere(playerId, request, address);
    const next = said.ok && said.value.rematch;
    if (next)
      await callTable(this.env, next.id, (table) => table.sayHere(playerId, request, address)).catch(
        (error) => logError("chat-not-passed-on", error),
      );
    return said;
  }

  sayHere(playerId: string, request: ChatRequest, address: Address): Promise<Result<TableView>> {
    return this.#act({ playerId, address }, (draft) => {
      const recent = this.#runtime.store.chat(draft.record.chat - RATES.chat.burst * 2);
      if (recent.some((line) => line.playerId === playerId && line.id === request.id)) return ok(undefined);
      return this.#runtime.pace.allowsChat({ playerId, address }) ? say(draft, playerId, request) : TOO_FAST;
    });
  }

  chat(playerId: string, after: number): Result<JsonStream<{ messages: ChatLine[] }>> {
    const table = this.#runtime.read();
    const chat = table.ok ? viewChat(table.value, playerId, () => this.#runtime.store.chat(after)) : table;
    return chat.ok ? ok(toJsonStream(chat.value)) : chat;
  }

  exportFor(playerId: string): Result<JsonStream<unknown>> {
    const table = this.#runtime.read();
    return table.ok ? ok(streamExport(this.#runtime.store, table.value, playerId)) : table;
  }

  changeSeat(
    playerId: string,
    seat: Seat,
    change: SeatChange,
    address: Address = null,
  ): Promise<Result<TableView>> {
    return this.#actForInbox(
      { playerId, address },
      (draft) => changeSeat(draft, playerId, seat, change),
      false,
    );
  }

  async move(playerId: string, request: MoveRequest, address: Address = null): Promise<Result<TableView>> {
    await this.#runtime.charges.askAgain({ playerId, address });
    const moved = receiveMove(this.#runtime, { playerId, address }, request);
    return moved.ok ? this.view(playerId) : moved;
  }

  resign(playerId: string, address: Address = null, seat?: Seat): Promise<Result<TableView>> {
    return this.#act({ playerId, address }, (draft) => resign(draft, playerId, seat), true);
  }

  async rematch(playerId: string): Promise<Result<TableView>> {
    const others = await this.#eligible((id) => id !== playerId);
    const eligible =
      others.length > 0 ? await notBlocking(await openDatabase(this.env.DB), playerId, others) : [];
    const plan = this.#runtime.change((draft) => {
      draft.askedBy = playerId;
      return planRematch(
        draft,
        playerId,
        eligible,
        this.#runtime.store.chat(draft.record.chat - CHAT_CARRIED),
      );
    });
    if (!plan.ok) return plan;
    const next = await callTable(this.env, plan.value.id, (table) => table.createFrom(plan.value, playerId));
    if (next.ok) this.#runtime.change((draft) => announceRematch(draft, playerId));
    return next;
  }

  /** For this table's rematch to call. */
  followRematch(news: RematchNews): void {
    this.#runtime.change((draft) => followRematch(draft, news));
  }

  dump(piece = 0, after = 0): Result<Dump | Piece> {
    return dumpTable(this.#runtime, piece, after);
  }

  restorePiece(piece: Piece): Promise<void> {
    return restorePiece(this.#runtime, this.env, piece);
  }

  /** Makes the table from a backup, unless it is already there. */
  restore(dump: Dump, accounts: Accounts = {}): Promise<Result<RestoredGame | null>> {
    return restoreTable(this.#runtime, this.env, dump, accounts);
  }

  /** For the operator. */
  remove(): Promise<Removal> {
    return removeTable(this.#runtime);
  }

  /** After a rename, a sign-out or, with no account, a deletion. */
  async refreshPlayer(playerId: string, account: Account | null): Promise<void> {
    this.#runtime.accounts.hear(playerId, account);
    await this.#runtime.flush();
  }

  /** Opens a socket. Only the Worker can call this, and it says who is calling. */
  override fetch(request: Request): Response {
    const caller = { ...JSON.parse(request.headers.get("Caller") ?? ""), openedAt: Date.now() } as Caller;
    this.#runtime.watch();
    const table = readFor(this.#runtime, caller.playerId);
    const socket = table.ok ? this.#runtime.sockets.accept(table.value, caller) : table;
    if (!socket.ok) return Response.json(socket);
    // The device may have been signed out since the Worker looked, and then the courier has been and gone.
    const checked = this.#eligible((id) => id === caller.playerId);
    this.ctx.waitUntil(checked.catch((error) => logError("socket-check-failed", error)));
    return new Response(null, { status: 101, webSocket: socket.value });
  }

  /** It gives a promise only if it must wait, since the runtime spends time on each. */
  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> | void {
    const runtime = this.#runtime;
    const asking = runtime.charges.askAgain(callerOf(socket));
    return asking ? asking.then(() => receive(runtime, socket, data)) : receive(runtime, socket, data);
  }

  override async webSocketClose(socket: WebSocket): Promise<void> {
    // The client's own code is not echoed: 1005 and 1006 cannot be sent.
    socket.close(1000);
    const table = this.#runtime.peek();
    if (table) this.#runtime.sockets.noteClosed(table, socket);
    if (this.#runtime.mayOwe) await this.#runtime.flush();
  }

  override alarm(): Promise<void> {
    return this.#runtime.onAlarm();
  }

  /** Asks D1 about some of the table's players, acts on any change, and gives those who may still play. */
  async #eligible(among: (playerId: string) => boolean): Promise<string[]> {
    const table = this.#runtime.read();
    return table.ok
      ? (await this.#runtime.accounts.check(knownPlayers(table.value).filter(among))).eligible
      : [];
  }

  async #act(
    actor: Actor,
    command: (draft: Draft) => Result<void>,
    evenIfSpent = false,
  ): Promise<Result<TableView>> {
    await this.#runtime.charges.askAgain(actor);
    const paced = (draft: Draft) => {
      draft.askedBy = actor.playerId;
      return this.#runtime.pace.allowsMessage(actor) ? command(draft) : TOO_FAST;
    };
    const done = this.#runtime.change(paced, { actor, evenIfSpent });
    return done.ok ? this.view(actor.playerId) : done;
  }

  /** A command that changes what an inbox or the lobby shows, which may be looked at next. */
  async #actForInbox(
    actor: Actor,
    command: (draft: Draft) => Result<void>,
    evenIfSpent = true,
  ): Promise<Result<TableView>> {
    const view = await this.#act(actor, command, evenIfSpent);
    if (view.ok) await this.#runtime.flush();
    return view;
  }

  /** A command that may bring a player to the table for the first time. */
  async #admit(
    { id, deviceId }: Identity,
    address: Address,
    command: (draft: Draft) => Result<void>,
    evenIfSpent: boolean,
  ): Promise<Result<TableView>> {
    const actor = { playerId: id, address };
    const table = this.#runtime.read();
    // The command is tried first, so that nobody pays for a seat that they cannot have.
    const mustPay =
      table.ok && !knownPlayers(table.value).includes(id) && command(new Draft(table.value, Date.now())).ok;
    const spent = mustPay && (await this.#runtime.charges.admit(actor));
    if (spent) return spent;
    const admit = (draft: Draft) => {
      const isNew = !knownPlayers(draft).includes(id);
      const done = command(draft);
      // A device that was signed out while it only watched was never dropped, and must not gain a seat.
      if (done.ok && isNew)
        this.#runtime.sockets.drop((caller) => caller.playerId === id && caller.deviceId !== deviceId);
      return done;
    };
    const view = await this.#act(actor, admit, evenIfSpent);
    // A rename or a sign-out finds a player's tables through D1, so it must know of this one at once.
    if (view.ok) await this.#runtime.flush();
    return view;
  }
}
