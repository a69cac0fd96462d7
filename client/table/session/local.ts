// The local form of a session: the same rules, run on the device. It makes no table and needs no player.
import { effect } from "@preact/signals";
import type { Descriptor } from "#games/contract/descriptor.ts";
import type { Resources, TableEvent } from "#games/contract/game.ts";
import { firstSeatFor, type SeatRequest } from "#games/contract/seats.ts";
import { addMessages } from "#i18n/i18n.ts";
import english from "#messages/en/games.ts";
import { newRequestId } from "../../net/request-id.ts";
import { inBrowser } from "./in-browser.ts";
import { LocalTable, type SavedGame } from "./local-table.ts";
import { LocalTransport, type Think } from "./local-transport.ts";
import type { Rules, Session } from "./session.ts";
import { Slot, type SlotListeners } from "./slot.ts";
import { type SessionSettings, TableSession } from "./table-session.ts";
import type { Transport } from "./transport.ts";

addMessages(english);

export interface LocalGame<Options, GameRules> extends SlotListeners {
  descriptor: Descriptor<Options>;
  /** Every version, the newest first. A new game has the newest, and a saved one keeps its own. */
  rules: [GameRules, ...GameRules[]];
  options: Options;
  seats: SeatRequest[];
  /** By seat. */
  names: string[];
  /** Where the game is kept. One left unfinished there is carried on. With no slot, nothing outlasts the page. */
  slot?: string;
  /** In place of a new one, to play a recorded game's deal again. */
  setup?: unknown;
  /** For rules whose listing `needs` any. */
  resources?: Resources | undefined;
  /** One move that sets a new game up as this one stands. It takes the place of a long log. */
  condense?(view: unknown): unknown;
  /** Needed if any seat is a bot's. */
  bots?: { think: Think; onFailure(error: unknown): void } | undefined;
}

export interface LocalSession<View, Move, Options, GameRules extends Rules> {
  session: Session<View, Move, Options, GameRules>;
  /** Changes a seat, such as a bot's level. */
  apply(event: TableEvent): Promise<void>;
}

/** What a session needs of its page. `through` stands between the session and its table. */
type Surroundings = Pick<SessionSettings<unknown, unknown>, "memory" | "onLateRefusal"> & {
  through?(transport: Transport): Transport;
};

const FORGETFUL = { recall: <T>(_: string, fallback: T) => fallback, remember() {} };

const newId = () => `local-${newRequestId()}`;

export function newGame<Options>({
  rules: [{ game }],
  options,
  seats,
  names,
  setup,
  resources = {},
}: LocalGame<Options, Rules>): SavedGame {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const seed = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return {
    id: newId(),
    rules: game.rules,
    options,
    setup: setup ?? game.prepare(options, { seed, carried: null, dayEndsAt: null, resources }),
    seats: seats.map(firstSeatFor),
    names,
    startedAt: Date.now(),
    log: [],
  };
}

/** Every move is played again on opening, so a log is not left to grow past this if it can be condensed. */
const LONG_LOG = 100;

/** The game in the slot, if it is unfinished and still plays. */
async function resume<Options, GameRules extends Rules>(game: LocalGame<Options, GameRules>, slot: Slot) {
  const saved = await slot.read();
  const rules = game.rules.find((version) => version.game.rules === saved?.rules);
  if (!saved || !rules) return undefined;
  try {
    const table = new LocalTable(rules.game, { ...saved, names: game.names });
    table.runTimers();
    if (table.isOver) return undefined;
    if (!game.condense || saved.log.length <= LONG_LOG) return { table, rules };
    const log = [{ entry: { at: table.now, seat: 0, move: game.condense(table.view().state) } }];
    return { table: new LocalTable(rules.game, { ...table.saved, id: newId(), log }), rules, isNew: true };
  } catch {
    return undefined;
  }
}

type Serving<Options> = Pick<LocalGame<Options, never>, "descriptor" | "bots">;

async function serve<View, Move, Options, GameRules extends Rules>(
  { descriptor, bots }: Serving<Options>,
  { table, rules, isNew }: { table: LocalTable; rules: GameRules; isNew?: boolean | undefined },
  slot: Slot | undefined,
  { memory, onLateRefusal, through = (transport) => transport }: Surroundings,
): Promise<LocalSession<View, Move, Options, GameRules>> {
  if (isNew) await slot?.write(table.record);
  const transport = new LocalTransport(table, slot);
  const session = await TableSession.open<View, Move, Options, GameRules>(table.view(), {
    descriptor,
    rules,
    transport: through(transport),
    memory: slot === undefined ? FORGETFUL : memory,
    onLateRefusal,
  });
  // A bot waits until the screen has shown every move, so that it never runs ahead of the person watching.
  effect(() => {
    const isCaughtUp = session.table.value.status === "playing" && session.backlog.value.length === 0;
    if (bots && isCaughtUp) transport.playBot(bots.think).catch(bots.onFailure);
  });
  return { session, apply: (event) => transport.apply(event) };
}

/** Carries on the game in the slot if there is one, and otherwise begins a new one. */
export async function openLocalSession<View, Move, Options, GameRules extends Rules>(
  game: LocalGame<Options, GameRules>,
  surroundings: Surroundings = inBrowser,
): Promise<LocalSession<View, Move, Options, GameRules>> {
  const [rules] = game.rules;
  const slot = game.slot === undefined ? undefined : new Slot(game.slot, game);
  const opened = (slot && (await resume(game, slot))) ?? {
    table: new LocalTable(rules.game, newGame(game)),
    rules,
    isNew: true,
  };
  return serve(game, opened, slot, surroundings);
}

/** Carries on this very game, or shows how it ended. It rejects if the game is damaged. */
export async function openSavedGame(
  saved: SavedGame,
  game: Serving<object> & SlotListeners & { rules: Rules; slot: string; names: string[] },
): Promise<LocalSession<unknown, unknown, object, Rules>> {
  const table = new LocalTable(game.rules.game, saved, game.names);
  // A setup that has lost a part may fail only when it is shown.
  table.view();
  return serve(
    game,
    { table, rules: game.rules, isNew: !saved.summary },
    new Slot(game.slot, game),
    inBrowser,
  );
}
