import { applyPatch } from "#lib/patch.ts";
import { openSocket, until } from "../../program/client.ts";
import { inTime } from "../waiting.ts";

const REOPENING_MS = 120_000;

/** One person's connection to one table: a socket that is opened again whenever it drops, and plain requests. */
export class Line {
  /** The newest table that this person has been sent. */
  view = { revision: 0 };
  readonly #person;
  readonly #tableId;
  readonly #patches;
  #socket = null;
  /** Told of each message, and with null that the socket has closed. */
  #listener = (_message) => {};

  constructor(person, tableId, { patches }) {
    this.#patches = patches;
    this.#person = person;
    this.#tableId = tableId;
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Waits until the socket is open and has brought this revision, or a later one. */
  async catchUp(revision) {
    const isThere = () => this.view.revision >= revision;
    while (!this.#isOpen || !isThere()) {
      if (this.#isOpen) await this.#listenFor(isThere, `revision ${revision}`);
      else await until(() => this.#open(), `a socket at ${this.#tableId}`, REOPENING_MS);
    }
    return this.view;
  }

  /** Gives an answer, which has `error` if it is a refusal; or null if the socket closed first. */
  async overSocket(request) {
    if (!this.#isOpen) return null;
    this.#socket.send(JSON.stringify({ type: "move", ...request }));
    return this.#listenFor(({ ack, id }) => (ack ?? id) === request.id, `an answer to move ${request.id}`);
  }

  async overHttp(request) {
    const { status, body } = await this.#person.send("POST", `/tables/${this.#tableId}/moves`, request);
    if (status === 200) this.#see(body);
    return { error: body.error };
  }

  close() {
    this.#socket?.close();
    this.#listener(null);
  }

  #see(view) {
    if (view.revision >= this.view.revision) this.view = view;
  }

  #listenFor(isWanted, what) {
    const { promise, resolve } = Promise.withResolvers();
    this.#listener = (message) => (!message || isWanted(message)) && resolve(message);
    return inTime(promise, `${what} at ${this.#tableId}`);
  }

  async #open() {
    let table = null;
    const onmessage = ({ data }) => {
      const message = JSON.parse(data);
      table = message.table ?? applyPatch(table, message.patch);
      this.#see(table);
      this.#listener(message);
    };
    const options = { query: `?brief=true&patches=${this.#patches}`, onmessage };
    const socket = await openSocket(this.#person, this.#tableId, options).catch(() => null);
    socket?.addEventListener("close", () => socket === this.#socket && this.#listener(null));
    this.#socket = socket;
    // A request waits for a server that is down, and says what is wrong with one that is not.
    if (!socket) await this.#person.get(`/tables/${this.#tableId}`);
    return socket;
  }
}
