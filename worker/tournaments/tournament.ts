import { DurableObject } from "cloudflare:workers";
import { keyedCode } from "#lib/codes.ts";
import { type JsonStream, toJsonStream } from "#lib/json-stream.ts";
import { ok, type Refused, type Result, refuse } from "#lib/result.ts";
import { refuseSpent, tryMeter } from "../allowance/allowance.ts";
import { isMember } from "../clubs/clubs.ts";
import { openDatabase } from "../db/database.ts";
import type { Env } from "../env.ts";
import type { Account } from "../players/players.ts";
import type { Player } from "../players/schemas.ts";
import type { MatchReport, Organiser } from "../table/model/context.ts";
import { shut } from "../table/runtime/sockets.ts";
import { callTournament } from "./call.ts";
import type { TournamentListing } from "./listing.ts";
import { enter, leave } from "./model/entering.ts";
import { cancel, extendRound, removeEntrant, settleMatch, start } from "./model/organising.ts";
import { firstState, type Plan } from "./model/planning.ts";
import { priceOfEntry, priceOfExtension } from "./model/prices.ts";
import { findFixture, recordGame } from "./model/progress.ts";
import { NOT_ORGANISER, WAS_REMOVED } from "./model/refusals.ts";
import { readBackup } from "./model/restoring.ts";
import { isInsider, type State, seedOf } from "./model/state.ts";
import { exportFor, listingOf, standpointOf, viewTournament } from "./model/views.ts";
import { TournamentRuntime } from "./runtime/runtime.ts";
import type { Follower } from "./runtime/sockets.ts";
import type { Command } from "./runtime/store.ts";
import { type Extension, type Settlement, TOURNAMENT_ID_LENGTH, type TournamentView } from "./schemas.ts";

/** Who is asking, from what address, and at what origin. */
export interface Asker {
  player: Player;
  address: string;
  site: string;
}

/** A large tournament is too long for the Worker to read, so it is handed over as JSON. */
export type Answer = Result<JsonStream<TournamentView>>;

const MEMBERS_ONLY = refuse("not-allowed", "tournament.members-only");

/** One tournament. These are the ways in; `TournamentRuntime` holds the guarantees. Every method is safe to repeat. */
export class Tournament extends DurableObject<Env> implements Organiser {
  readonly #runtime = new TournamentRuntime(this.ctx, this.env);

  async create(plan: Plan, site: string): Promise<TournamentView> {
    const state = await this.#runtime.create(firstState(plan, Date.now()));
    return viewTournament(state, standpointOf(state, plan.organiser.id, site));
  }

  async view(playerId: string | null, site: string): Promise<Answer> {
    await this.#runtime.read();
    return this.#show(playerId, site);
  }

  /** For its link's preview, and for a closed site's door. */
  summary(): Result<TournamentListing["summary"]> {
    const state = this.#runtime.store.read();
    return state.ok ? ok(listingOf(state.value).summary) : state;
  }

  async join(asker: Asker): Promise<Answer> {
    const command: Command = (draft) => enter(draft, asker.player);
    const state = await this.#runtime.read();
    if (!state.ok) return state;
    // The command is tried first, so that nobody pays for a place that they cannot have.
    const tried = this.#runtime.store.tryOut(command);
    if (!tried.ok) return tried;
    const isNew = seedOf(state.value, asker.player.id) < 0;
    const refused =
      isNew &&
      ((await this.#refuseOutsider(state.value, asker)) ??
        (await this.#pay(asker, priceOfEntry(state.value))));
    return refused || this.#act(asker, command);
  }

  leave(asker: Asker): Promise<Answer> {
    return this.#act(asker, (draft) => leave(draft, asker.player.id));
  }

  async start(asker: Asker): Promise<Answer> {
    const state = this.#runtime.store.read();
    if (!state.ok) return state;
    if (state.value.organiser?.id !== asker.player.id) return NOT_ORGANISER;
    const ratingOf = await this.#runtime.ratings(state.value);
    return this.#organise(asker, (draft, now) => start(draft, ratingOf, now));
  }

  removeEntrant(asker: Asker, playerId: string): Promise<Answer> {
    return this.#organise(asker, (draft, now) => removeEntrant(draft, playerId, now));
  }

  async extend(asker: Asker, extension: Extension): Promise<Answer> {
    const { state } = this.#runtime.store;
    const spent =
      state?.organiser?.id === asker.player.id && (await this.#pay(asker, priceOfExtension(state)));
    return spent || this.#organise(asker, (draft, now) => extendRound(draft, extension, now));
  }

  settle(asker: Asker, settlement: Settlement): Promise<Answer> {
    return this.#organise(asker, (draft, now) => settleMatch(draft, settlement, now));
  }

  cancel(asker: Asker): Promise<Answer> {
    return this.#organise(asker, cancel);
  }

  /** Answers with the next tournament. The first to ask runs it, and each who played in this one is entered by asking. */
  async again(asker: Asker): Promise<Answer> {
    const read = await this.#runtime.read();
    if (!read.ok) return read;
    const [state, { player, site }] = [read.value, asker];
    if (!isInsider(state, player.id)) return refuse("not-allowed", "tournament.again-by-outsider");
    const wasRemoved = state.entrants[seedOf(state, player.id)]?.out === "removed";
    if (wasRemoved && state.organiser?.id !== player.id) return WAS_REMOVED;
    if (state.finishedAt === null) return refuse("not-finished", "tournament.again-too-soon");
    const refused = await this.#refuseOutsider(state, asker);
    if (refused) return refused;
    const id = await keyedCode(state.secret, ["again"], TOURNAMENT_ID_LENGTH);
    const plan = { id, settings: state.settings, organiser: player, startsAt: null };
    const next = await callTournament(this.env, id, (one) => one.create(plan, site));
    this.#runtime.store.change((draft) => ok(Object.assign(draft, { next: id })));
    if (seedOf(state, player.id) < 0) return ok(toJsonStream(next));
    return callTournament(this.env, id, (one) => one.join(asker));
  }

  takeReport(report: MatchReport): void {
    const { state } = this.#runtime.store;
    if (!state || findFixture(state, report.tableId)?.game.over) return;
    this.#runtime.hear((draft, now) => {
      const fixture = findFixture(draft, report.tableId);
      return ok(fixture && recordGame(draft, fixture, report, now));
    });
  }

  /** After a rename, a ban, a sign-out or, with no account, a deletion. */
  async refreshPlayer(playerId: string, account: Account | null): Promise<void> {
    this.#runtime.accounts.hear(playerId, account);
    await this.#runtime.step();
  }

  exportFor(playerId: string): Result<unknown> {
    const state = this.#runtime.store.read();
    return state.ok ? ok(exportFor(state.value, playerId)) : state;
  }

  dump(): Result<State> {
    return this.#runtime.store.read();
  }

  /** The backup's copy replaces any that is left over from players who have deleted themselves. */
  async restore(id: string, stored: object): Promise<Result<void>> {
    const state = readBackup(id, stored, Date.now());
    return state.ok ? ok(await this.#runtime.restore(state.value)) : state;
  }

  /** Opens a socket. Only the Worker can call this, and it says who is calling. */
  override async fetch(request: Request): Promise<Response> {
    const follower = { ...JSON.parse(request.headers.get("Caller") ?? ""), openedAt: Date.now() } as Follower;
    await this.#runtime.read();
    const state = this.#runtime.store.read();
    const socket = state.ok ? this.#runtime.followers.accept(state.value, follower) : state;
    return socket.ok ? new Response(null, { status: 101, webSocket: socket.value }) : Response.json(socket);
  }

  override webSocketMessage(socket: WebSocket): void {
    shut(socket, 1003, "This socket only listens.");
  }

  override webSocketClose(socket: WebSocket): void {
    // The client's own code is not echoed: 1005 and 1006 cannot be sent.
    socket.close(1000);
  }

  override alarm(): Promise<void> {
    return this.#runtime.onAlarm();
  }

  #show(playerId: string | null, site: string): Answer {
    const state = this.#runtime.store.read();
    return state.ok
      ? ok(toJsonStream(viewTournament(state.value, standpointOf(state.value, playerId, site))))
      : state;
  }

  async #act({ player, site }: Asker, command: Command): Promise<Answer> {
    const done = await this.#runtime.act(command);
    return done.ok ? this.#show(player.id, site) : done;
  }

  #organise(asker: Asker, command: Command): Promise<Answer> {
    return this.#act(asker, (draft, now) =>
      draft.organiser?.id === asker.player.id ? command(draft, now) : NOT_ORGANISER,
    );
  }

  async #refuseOutsider({ settings: { club } }: State, { player }: Asker): Promise<Refused | null> {
    return club === null || (await isMember(await openDatabase(this.env.DB), club, player.id))
      ? null
      : MEMBERS_ONLY;
  }

  /** Gives the refusal if they cannot. */
  async #pay({ player, address }: Asker, rows: number): Promise<Refused | null> {
    if (this.env.RATE_LIMITS === "off") return null;
    return refuseSpent(
      await tryMeter(this.env, (meter) => meter.spend({ playerId: player.id, address }, rows)),
      ["rows"],
    );
  }
}
