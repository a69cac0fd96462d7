// What a table does with a socket's message, and with a move however it came.
import { z } from "zod";
import { LIMITS } from "#lib/limits.ts";
import { parse, parseJson } from "#lib/parse.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { makeMove } from "../commands/moves.ts";
import { NO_IDENTITY, TOO_FAST } from "../model/refusals.ts";
import { type ClientMessage, clientMessage, type MoveRequest } from "../protocol.ts";
import type { Actor } from "./charges.ts";
import type { TableRuntime } from "./runtime.ts";
import { type Ack, callerOf, isOpen, setCaller, shut } from "./sockets.ts";

/** The close code for "try again later". */
const TRY_LATER = 1013;

/** A Worker may generate code only while it starts, so this cannot wait for the first message. */
const compiledMessage = z.compile(clientMessage);

/** The message, and its id even if the rest of it is wrong, so that a refusal can name it. */
function readMessage(data: string | ArrayBuffer): { id: string | null; message: Result<ClientMessage> } {
  if (typeof data !== "string") return { id: null, message: refuse("malformed", "request.binary-message") };
  // A UTF-16 unit is at most three bytes, so most messages need not be measured.
  if (data.length * 3 > LIMITS.body && new TextEncoder().encode(data).length > LIMITS.body) {
    return { id: null, message: refuse("too-large", "request.message-too-large", { most: LIMITS.body }) };
  }
  const json = parseJson(data);
  if (!json.ok) return { id: null, message: json };
  const { id } = Object(json.value) as { id?: unknown };
  return { id: typeof id === "string" ? id : null, message: parse(compiledMessage, json.value) };
}

/** `ack` is the socket that it came by, if any. */
export function receiveMove(
  runtime: TableRuntime,
  actor: Actor,
  request: MoveRequest,
  ack?: Ack,
): Result<void> {
  const { playerId } = actor;
  const { store, pace, sockets } = runtime;
  return runtime.change(
    (draft) => {
      const isAllowed = pace.allowsMessage(actor);
      // A repeat over HTTP always succeeds. On a socket it is paced like any other, since it draws the whole table.
      if (store.hasMove({ playerId, id: request.id }))
        return isAllowed || !ack || pace.allowsRefusal(actor) ? ok(undefined) : TOO_FAST;
      draft.askedBy = playerId;
      return isAllowed ? makeMove(draft, playerId, request, () => sockets.present(draft)) : TOO_FAST;
    },
    { actor, ack },
  );
}

function actOn(runtime: TableRuntime, socket: WebSocket, message: Result<ClientMessage>): Result<unknown> {
  const caller = callerOf(socket);
  const { playerId, address } = caller;
  if (message.ok && message.value.type === "move" && playerId !== null)
    return receiveMove(runtime, { playerId, address }, message.value, { socket, id: message.value.id });
  if (!runtime.pace.allowsMessage(caller)) return TOO_FAST;
  if (!message.ok) return message;
  if (message.value.type === "move") return NO_IDENTITY;
  setCaller(socket, { ...caller, away: !message.value.looking });
  if (message.value.looking) runtime.watch();
  return runtime.read();
}

export function receive(runtime: TableRuntime, socket: WebSocket, data: string | ArrayBuffer): void {
  if (!isOpen(socket)) return;
  const { id, message } = readMessage(data);
  const handled = actOn(runtime, socket, message);
  if (handled.ok) return;
  // A refusal carries the whole table, so a flood is not answered for long.
  if (handled === TOO_FAST && (id === null || !runtime.pace.allowsRefusal(callerOf(socket)))) {
    shut(socket, TRY_LATER, "Too fast.");
    return;
  }
  const table = runtime.read();
  if (table.ok) runtime.sockets.refuse(socket, table.value, id, handled.error);
}
