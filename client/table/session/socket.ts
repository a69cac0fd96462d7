import ReconnectingWebSocket from "partysocket/ws";
import type { MoveRequest, PatchedMessage, ServerMessage, TableView } from "#api";
import { applyPatch } from "#lib/patch.ts";
import { suspectOutage, whenOutageEnds } from "../../net/outage.ts";
import type { Channel, Listener, News } from "./transport.ts";

const PING_EVERY_MS = 20_000;
/** A socket that says nothing for this long after being spoken to is dead, whatever the browser thinks. */
const ANSWER_WITHIN_MS = 5000;
const RESEND_AFTER_MS = 1000;
/** The table closes a player's oldest socket with this when they open too many. */
const TOO_MANY = 1008;

function toNews(message: ServerMessage | PatchedMessage, last: TableView | undefined): News {
  const table = "table" in message ? message.table : applyPatch(last as TableView, message.patch);
  if (message.type === "refused")
    return { table, answer: message.id === null ? undefined : { id: message.id, refusal: message.error } };
  const { moves, ack } = message;
  return { table, moves, answer: ack === undefined ? undefined : { id: ack, refusal: null } };
}

/** A table's socket, which reconnects by itself and notices when it is only half open. */
export class Socket implements Channel {
  readonly #url: string;
  readonly #listener: Listener;
  readonly #listening = new AbortController();
  readonly #pinger = setInterval(() => this.#ask("ping"), PING_EVERY_MS);
  #socket: ReconnectingWebSocket;
  #watchdog: number | undefined;
  #resend: number | undefined;

  constructor(tableId: string, listener: Listener, screenKey?: string) {
    const query = new URLSearchParams({
      brief: "true",
      patches: "true",
      ...(screenKey !== undefined && { screen: screenKey }),
    });
    this.#url = `${location.origin.replace("http", "ws")}/api/tables/${tableId}/socket?${query}`;
    this.#listener = listener;
    this.#socket = this.#connect();
    const revive = () => {
      this.#sayPresence();
      if (this.isOpen) this.#ask("ping");
      else if (!document.hidden) this.reconnect();
    };
    const { signal } = this.#listening;
    addEventListener("online", revive, { signal });
    document.addEventListener("visibilitychange", revive, { signal });
    signal.onabort = whenOutageEnds(() => this.reconnect());
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  send(move: MoveRequest): void {
    this.#ask(JSON.stringify({ type: "move", ...move }));
  }

  /** With a new socket, since partysocket will not cut short its wait between attempts. */
  reconnect(): void {
    this.#disconnect();
    this.#socket = this.#connect();
    this.#lose();
  }

  close(): void {
    this.#listening.abort();
    clearInterval(this.#pinger);
    this.#disconnect();
  }

  #connect(): ReconnectingWebSocket {
    // The session keeps its own queue of moves, so the socket's is switched off.
    const socket = new ReconnectingWebSocket(this.#url, [], {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 400 + Math.random() * 400,
      reconnectionDelayGrowFactor: 1.4,
      maxReconnectionDelay: 60_000,
      connectionTimeout: 10_000,
    });
    socket.onopen = () => {
      if (document.hidden) this.#sayPresence();
      this.#listener.opened();
    };
    // The first message of each connection is whole.
    let last: TableView | undefined;
    socket.onmessage = ({ data }) => {
      this.#relax();
      if (data === "pong") return;
      const news = toNews(JSON.parse(data), last);
      last = news.table;
      if (news.answer?.refusal?.code !== "rate-limit") return this.#listener.heard(news);
      // The move is still pending, and reconnecting sends all that are, in order.
      this.#resend ??= window.setTimeout(() => this.reconnect(), RESEND_AFTER_MS);
    };
    socket.onclose = ({ code }) => {
      this.#relax();
      if (code === TOO_MANY) socket.close();
      this.#lose();
    };
    return socket;
  }

  #disconnect(): void {
    this.#relax();
    clearTimeout(this.#resend);
    this.#resend = undefined;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #lose(): void {
    suspectOutage();
    this.#listener.lost();
  }

  /** The table sends no notices to someone who is looking at it. */
  #sayPresence(): void {
    if (this.isOpen) this.#socket.send(JSON.stringify({ type: "presence", looking: !document.hidden }));
  }

  #ask(text: string): void {
    if (!this.isOpen) return;
    this.#socket.send(text);
    this.#watchdog ??= window.setTimeout(() => this.reconnect(), ANSWER_WITHIN_MS);
  }

  #relax(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }
}
