import { LIMITS } from "#lib/limits.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { type Caller, callerOf, isOpen, setCaller, shut } from "../../table/runtime/sockets.ts";
import { isInsider, type State } from "../model/state.ts";
import { standpointOf, viewTournament } from "../model/views.ts";

export type Follower = Caller & { site: string };

/** A close code that tells a client to connect again, and so prove afresh who it is. */
const RECONNECT = 1012;

/** A tournament's hibernating sockets. They only listen, and every message is the whole tournament. */
export class Followers {
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  #open(test: (caller: Caller) => boolean = () => true): WebSocket[] {
    return this.#ctx.getWebSockets().filter((socket) => isOpen(socket) && test(callerOf(socket)));
  }

  /** Gives the client's end. Outsiders are counted apart, so they can never shut an entrant out. */
  accept(state: State, follower: Follower): Result<WebSocket> {
    if (isInsider(state, follower.playerId)) {
      const own = this.#open(({ playerId }) => playerId === follower.playerId);
      const newestFirst = own.sort((a, b) => callerOf(b).openedAt - callerOf(a).openedAt);
      for (const socket of newestFirst.slice(LIMITS.socketsEach - 1))
        shut(socket, 1008, "Open in too many places.");
    } else if (this.#open(({ playerId }) => !isInsider(state, playerId)).length >= LIMITS.followers) {
      return refuse("rate-limit", "tournament.too-many-followers");
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.#ctx.acceptWebSocket(server);
    setCaller(server, follower);
    this.show(state, [server]);
    return ok(client);
  }

  /** Each different view is written once, however many sockets have it. */
  show(state: State, sockets = this.#open()): void {
    const written = new Map<string, string>();
    for (const socket of sockets) {
      const { playerId, site } = callerOf(socket) as Follower;
      const standpoint = standpointOf(state, playerId, site);
      const key = JSON.stringify(standpoint);
      const text =
        written.get(key) ??
        JSON.stringify({ type: "tournament", tournament: viewTournament(state, standpoint) });
      written.set(key, text);
      socket.send(text);
    }
  }

  /** Closes a player's sockets, but for those on these devices. */
  drop(playerId: string, deviceIds: string[]): void {
    const isSignedOut = (caller: Caller) =>
      caller.playerId === playerId && !deviceIds.includes(caller.deviceId ?? "");
    for (const socket of this.#open(isSignedOut)) shut(socket, RECONNECT, "Connect again.");
  }
}
