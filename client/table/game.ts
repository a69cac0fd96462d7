import type { MessageDescriptor } from "@lingui/core";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentType } from "preact";
import type { TableView } from "#api";
import type { Descriptor } from "#games/contract/descriptor.ts";
import type { Resources } from "#games/contract/game.ts";
import type { Replay } from "#games/contract/replay.ts";
import type { SeatRequest } from "#games/contract/seats.ts";
import type { Snapshot } from "#games/contract/snapshot.ts";
import type { GuideStep } from "./guide/step.ts";
import type { Rules, Session, Versioned } from "./session/session.ts";

/** What the first screen knows of a game. Everything heavier is behind `Picture` and `load`. */
export interface GameCard {
  descriptor: Descriptor<object>;
  blurb: MessageDescriptor;
  /** Fills its box. It draws a table's glimpse if given one, and otherwise a scene that shows the game off. */
  Picture: ComponentType<{ glimpse?: unknown }>;
  load(): Promise<{ default: unknown }>;
}

export interface MenuItem {
  label: string;
  Icon: LucideIcon;
  run(): void;
  /** If given, this is asked first. */
  warning?: string;
}

export interface OptionsProps<Options> {
  options: Options;
  onChange(change: Partial<Options>): void;
}

type Of<GameRules extends Rules> = GameRules["game"];
type SetupOf<GameRules extends Rules> = Parameters<Of<GameRules>["start"]>[0];
type StateOf<GameRules extends Rules> = ReturnType<Of<GameRules>["start"]>;

export interface ReplayProps<Move = unknown, Options = object, GameRules extends Rules = Rules> {
  replay: Replay<Options, SetupOf<GameRules>, Move>;
  /** The version that the game was played by. */
  rules: GameRules;
  /** The game at the start and after each of the replay's entries, by those rules. */
  snapshots: Snapshot<StateOf<GameRules>>[];
}

export interface ReviewProps<Move = unknown, Options = object, GameRules extends Rules = Rules>
  extends ReplayProps<Move, Options, GameRules> {
  /** Those whose play is of interest: the viewer's, or else every person's. */
  seats: number[];
}

/** A game's screens. What a live table does not need at once is `deferred`. */
export interface GameUi<
  View = unknown,
  Move = unknown,
  Options = object,
  GameRules extends Rules = Rules,
  LiveRules extends Versioned = GameRules,
> {
  /** Every version that a table may name, the newest first. Screens are handed the table's own, and import none. */
  rules: [LiveRules, ...LiveRules[]];
  /** For a game whose `rules` have only what a live table needs: the whole of them. `loadGame` puts them in place. */
  loadRules?(): Promise<[GameRules, ...GameRules[]]>;
  /** What a seat is called before anyone sits in it, such as "Red". */
  seatName(seat: number, options?: Options): string;
  /** Whether a new table like this would count for a leaderboard, and a sentence that says so or why not. */
  ranking(options: Options, seats: SeatRequest[]): { ranked: boolean; text: string };
  /** Puts each option into a few words, so that a folded form can show those that are not as standard. */
  loadOptionPhrases(): Promise<{ default(options: Options): string[] }>;

  OptionsForm: ComponentType<OptionsProps<Options>>;
  /** Fills the stage, a size container named `stage`, and never scrolls the page. */
  Screen: ComponentType<{ session: Session<View, Move, Options, LiveRules> }>;
  /** Draws the game inside a `ReplayPlayer`. */
  ReplayScreen: ComponentType<ReplayProps<Move, Options, GameRules>>;
  /** It is given the options of the game on screen, if there is one. */
  HowToPlay: ComponentType<{ options?: Options }>;
  /** Fills a television, for a table whose descriptor says that it has a big screen. */
  BigScreen?: ComponentType<{ session: Session<View, Move, Options, LiveRules> }>;

  /** One line about the player's last turn, to send to whoever is next. */
  tell?(table: TableView<View, Options>): string;
  /** The game's own lines in the table's menu. */
  menu?(session: Session<View, Move, Options, LiveRules>): MenuItem[];
  /** Replaces the dock's buttons, unless it gives undefined. It is asked only for someone with a seat. */
  dock?(session: Session<View, Move, Options, LiveRules>): ComponentChildren;
  /** Whether such a table counts its own rounds and totals, in place of the tally across rematches. */
  keepsTotals?(options: Options): boolean;
  /** Whether the menu offers to resign. By default it does. */
  resignable?(table: TableView<View, Options>): boolean;
  /** For a game with a daily challenge. */
  daily?: {
    /** The player's result, in a line or two that spoil nothing. */
    result(table: TableView<View, Options>): string | null;
    /** There is one attempt, so this is offered in place of a rematch. */
    after: { label: MessageDescriptor; href: string };
  };
  /** What a game needs besides its rules, to be played with no server. */
  offline?: {
    /** A Web Worker that calls `serveBots`. */
    startBots?(): Worker;
    /** Fetches what `loadResources` needs, for these options or else the reader's usual ones, when the player asks for it. */
    Supplies?: ComponentType<{ options?: Options }>;
    /** Rejects with an `ApiError` if they are not on the device. */
    loadResources?(options: Options): Promise<Resources>;
  };
  /** For a game with a coach. */
  review?: {
    /** Draws the game inside a `Review`. */
    Screen: ComponentType<ReviewProps<Move, Options, GameRules>>;
    isFor(options: Options): boolean;
  };
  /** For a game with a guided first game, which is served at /learn/GAME. */
  loadGuide?(): Promise<{ default(): GuideStep[] }>;
  /** Served at /play/GAME/NAME. */
  pages?: Record<string, ComponentType>;
}

export interface LoadedGame {
  descriptor: Descriptor<object>;
  ui: GameUi;
}

/** Undefined if this page was loaded before that version was deployed. */
export const rulesFor = (ui: GameUi, version: number): Rules | undefined =>
  ui.rules.find(({ game }) => game.rules === version);
