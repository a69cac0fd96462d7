import { DurableObject } from "cloudflare:workers";
import type { Language } from "#games/contract/languages.ts";
import { optionsFor, presetForTwo } from "#games/contract/presets.ts";
import { findListing } from "#games/list.ts";
import { ok, type Result, refuse } from "#lib/result.ts";
import { openDatabase } from "../db/database.ts";
import type { Env } from "../env.ts";
import type { Identity } from "../players/schemas.ts";
import { callTable } from "../table/call.ts";
import { DEFAULT_TURN_HOURS, type TableView } from "../table/protocol.ts";
import { ANYONE, waitingAt } from "./listings.ts";

/** Listed tables that are tried before making another, within the calls that one request may make. */
const TRIED = 10;

export interface Match {
  player: Identity;
  address: string;
  game: string;
  /** It matters only to a game that has languages. */
  language: Language;
  /** The id for a new table, if one is needed. */
  newId: string;
}

/**
 * Pairs those who ask to play anyone at one game. It takes them one at a time, since two who looked at once would
 * each find nobody and list a table. It stores nothing.
 */
export class Matchmaker extends DurableObject<Env> {
  #last: Promise<unknown> = Promise.resolve();

  match(request: Match): Promise<Result<TableView>> {
    const next = this.#last.then(() => this.#seat(request));
    this.#last = next.catch(() => {});
    return next;
  }

  async #seat({ player, address, game, language, newId }: Match): Promise<Result<TableView>> {
    const descriptor = findListing(game)?.descriptor;
    const plan = descriptor && presetForTwo(descriptor);
    if (!plan) return refuse("invalid", "table.no-game");
    const asked = optionsFor(descriptor, language);
    const waiting = await waitingAt(
      await openDatabase(this.env.DB),
      ANYONE,
      game,
      player.id,
      TRIED,
      asked.language ?? "en",
    );
    const { own = [], others = [] } = Object.groupBy(waiting, ({ host }) =>
      host.id === player.id ? "own" : "others",
    );
    for (const { id } of others) {
      const joined = await callTable(this.env, id, (table) => table.joinListed(player, address));
      if (joined.ok || joined.error.code === "allowance") return joined;
    }
    for (const { id } of own) {
      const view = await callTable(this.env, id, (table) => table.view(player.id));
      if (view.ok && view.value.listed) return ok(view.value);
    }
    const [{ seats }, options] = [plan, { ...plan.options, ...asked }];
    const request = { seats, options, game, turnHours: DEFAULT_TURN_HOURS, audience: ANYONE };
    return callTable(this.env, newId, (table) => table.create(newId, player, request));
  }
}
