import { CROWD, holderOf, type Seat, seatsWhere } from "#games/contract/seats.ts";
import { LIMITS } from "#lib/limits.ts";
import { makePatch } from "#lib/patch.ts";
import { ok, type Refusal, type Result, refuse } from "#lib/result.ts";
import { SECOND } from "#lib/time.ts";
import { withEnglish } from "#messages/english.ts";
import { descriptorOf, type Stored, seatsOf } from "../model/record.ts";
import { screenViewerOf, viewEntries, viewerOf, viewTable } from "../model/views.ts";
import type { Numbered, ServerMessage, TableView } from "../protocol.ts";

/** Who opened a socket. It lasts through hibernation; which seats that means is looked up each time. */
export interface Caller {
  playerId: string | null;
  deviceId: string | null;
  address: string;
  openedAt: number;
  /** Whether the page has said that it is hidden. */
  away?: boolean;
  /** Whether it has asked for views without the game's history. */
  brief?: boolean;
  /** Whether it is sent each table as the changes to the one before. */
  patches?: boolean | undefined;
  /** The key that it gave, if it is a big screen. */
  screen?: string | undefined;
  /** Whether the table has closed it. */
  dropped?: boolean;
}

export interface Ack {
  socket: WebSocket;
  id: string;
}

/** A close code that tells a client to connect again, and so prove afresh who it is. */
const RECONNECT = 1012;

/** Pages ping more often than this, so a socket that has been silent for longer has been left behind. */
const SILENCE = 50 * SECOND;

/** How long a crowd may wait to hear each other's counts. */
const COUNTS_EVERY = SECOND;

/** The table that each socket was last sent. Hibernation forgets it, and the next message is then whole. */
const lastSent = new WeakMap<WebSocket, TableView>();

/** Reading an attachment parses it afresh, and a move needs each socket's several times. */
const callers = new WeakMap<WebSocket, Caller>();

export function callerOf(socket: WebSocket): Caller {
  const caller = callers.get(socket) ?? (socket.deserializeAttachment() as Caller);
  callers.set(socket, caller);
  return caller;
}

export function setCaller(socket: WebSocket, caller: Caller): void {
  socket.serializeAttachment(caller);
  callers.set(socket, caller);
}

function viewerAt(socket: WebSocket, table: Stored) {
  const { playerId, brief = false, screen } = callerOf(socket);
  if (screen !== undefined) return screenViewerOf(table, screen, Date.now(), brief);
  return viewerOf(table, playerId, Date.now(), brief);
}

/** A client can ignore a Close frame and go on sending, and only the attachment is sure to outlast hibernation. */
export const isOpen = (socket: WebSocket): boolean =>
  socket.readyState === WebSocket.OPEN && !callerOf(socket).dropped;

export function shut(socket: WebSocket, code: number, reason: string): void {
  setCaller(socket, { ...callerOf(socket), dropped: true });
  socket.close(code, reason);
}

function send(socket: WebSocket, message: ServerMessage): void {
  if (!isOpen(socket)) return;
  const { table } = message;
  const before = lastSent.get(socket);
  if (callerOf(socket).patches) lastSent.set(socket, table);
  socket.send(
    JSON.stringify(before ? { ...message, table: undefined, patch: makePatch(before, table) } : message),
  );
}

function seatsAt({ record: { people, state } }: Stored, sockets: WebSocket[]): Seat[] {
  const playerIds = sockets.map((socket) => callerOf(socket).playerId);
  return seatsWhere(state.seats, (info) => {
    const playerId = people[holderOf(info) ?? -1]?.playerId;
    return !!playerId && playerIds.includes(playerId);
  });
}

function canWait(table: Stored, entries: Numbered[]): boolean {
  const [entry, ...others] = entries;
  const isOneMove = entry !== undefined && "move" in entry && others.length === 0;
  return (
    table.record.state.seats.length > CROWD &&
    isOneMove &&
    !!descriptorOf(table).changesOnlyCounts?.(entry.move)
  );
}

/** A table's hibernating sockets. Every message gives the whole table, as that socket may see it. */
export class Sockets {
  readonly #ctx: DurableObjectState;
  readonly #read: () => Stored | null;
  /** Kept until one comes or goes, since a move asks for them twice. */
  #all: WebSocket[] | undefined;
  /** Set while a crowd is owed the latest counts. */
  #owed: ReturnType<typeof setTimeout> | null = null;

  constructor(ctx: DurableObjectState, read: () => Stored | null) {
    this.#ctx = ctx;
    this.#read = read;
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  #open(test: (caller: Caller) => boolean): WebSocket[] {
    this.#all ??= this.#ctx.getWebSockets();
    return this.#all.filter((socket) => test(callerOf(socket)) && isOpen(socket));
  }

  /** Gives the client's end. Watchers are counted apart from players, so they can never shut one out. */
  accept(table: Stored, caller: Caller): Result<WebSocket> {
    const watches = ({ playerId }: Caller) => seatsOf(table, playerId).length === 0;
    if (!watches(caller)) {
      const own = this.#open(({ playerId }) => playerId === caller.playerId);
      const newestFirst = own.sort((a, b) => callerOf(b).openedAt - callerOf(a).openedAt);
      for (const socket of newestFirst.slice(LIMITS.socketsEach - 1))
        shut(socket, 1008, "Open in too many places.");
    } else if (this.#open(watches).length >= LIMITS.watchers) {
      return refuse("rate-limit", "table.too-many-watchers");
    }
    const { 0: client, 1: server } = new WebSocketPair();
    const before = this.present(table);
    this.#ctx.acceptWebSocket(server);
    this.#all = undefined;
    // Where moves come one at a time, a whole table is a packet or three, and finding the changes costs more than it saves.
    setCaller(server, { ...caller, patches: caller.patches && !descriptorOf(table).sequential });
    if (this.present(table).length > before.length) this.#showPresence(table, server);
    this.show(server, table);
    return ok(client);
  }

  noteClosed(table: Stored, socket: WebSocket): void {
    this.#all = undefined;
    const [seat] = seatsOf(table, callerOf(socket).playerId);
    if (seat !== undefined && !this.present(table).includes(seat)) this.#showPresence(table, socket);
  }

  /** Tells the other players, and any big screen, that this socket's has come or gone. Watchers learn it with the next change. */
  #showPresence(table: Stored, socket: WebSocket): void {
    const isOther = ({ playerId, screen }: Caller) =>
      playerId !== callerOf(socket).playerId && (screen !== undefined || seatsOf(table, playerId).length > 0);
    if (table.record.finishedAt !== null) return;
    const present = this.present(table);
    for (const other of this.#open(isOther)) this.show(other, table, undefined, [], present);
  }

  /** The seats whose players have a socket open. */
  present(table: Stored): Seat[] {
    return seatsAt(
      table,
      this.#open(() => true),
    );
  }

  show(
    socket: WebSocket,
    table: Stored,
    ack?: string,
    entries: Numbered[] = [],
    present = this.present(table),
  ): void {
    const viewer = viewerAt(socket, table);
    const moves = viewEntries(table, entries, viewer);
    send(socket, {
      type: "table",
      table: viewTable(table, viewer, present),
      ...(ack !== undefined && { ack }),
      ...(entries.length > 0 && { moves }),
    });
  }

  refuse(socket: WebSocket, table: Stored, id: string | null, error: Refusal): void {
    const viewer = viewerAt(socket, table);
    const view = viewTable(table, viewer, this.present(table));
    send(socket, { type: "refused", id, error: withEnglish(error), table: view });
  }

  /** In a crowd, telling everyone of every move would cost the square of its size. Only the mover hears at once. */
  broadcast(table: Stored, entries: Numbered[], ack?: Ack): void {
    const sockets = this.#open(() => true);
    const present = seatsAt(table, sockets);
    const mover = ack && canWait(table, entries) ? callerOf(ack.socket).playerId : null;
    if (mover) this.#owed ??= setTimeout(() => this.#showCounts(), COUNTS_EVERY);
    // Whoever moved has already been shown the move by their own page, so the others hear first.
    for (const socket of sockets) {
      if (socket !== ack?.socket && (!mover || callerOf(socket).playerId === mover))
        this.show(socket, table, undefined, entries, present);
    }
    if (ack) this.show(ack.socket, table, ack.id, entries, present);
  }

  #showCounts(): void {
    this.#owed = null;
    const table = this.#read();
    if (table) this.broadcast(table, []);
  }

  get watcher(): Caller | undefined {
    const [socket] = this.#open(({ away }) => !away);
    return socket && callerOf(socket);
  }

  isLooking(playerId: string): boolean {
    const isRecent = (at = 0) => Date.now() - at < SILENCE;
    return this.#open((caller) => caller.playerId === playerId && !caller.away).some(
      (socket) =>
        isRecent(callerOf(socket).openedAt) ||
        isRecent(this.#ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime()),
    );
  }

  /** Closes sockets whose right to act may have ended. */
  drop(test: (caller: Caller) => boolean): void {
    for (const socket of this.#open(test)) shut(socket, RECONNECT, "Connect again.");
  }
}
