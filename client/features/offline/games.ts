// The games that are played and kept on this device. Each has a slot of its own, so one that is damaged harms no other.
import { REPLAY_FORMAT, type Replay } from "#games/contract/replay.ts";
import type { SeatRequest } from "#games/contract/seats.ts";
import { t } from "#i18n/macro.ts";
import { loadScreens } from "../../games/list.ts";
import { lastPlayer } from "../../player/last-player.ts";
import type { LoadedGame } from "../../table/game.ts";
import { newGame } from "../../table/session/local.ts";
import type { SavedGame } from "../../table/session/local-table.ts";
import { emptySlot, readSlot, slotNames } from "../../table/session/slot.ts";
import { remember, rememberedKeys } from "../../ui/storage.ts";

export interface OfflineGame {
  game: string;
  id: string;
  /** Undefined if it cannot be read. */
  saved: SavedGame | undefined;
}

type Name = Pick<OfflineGame, "game" | "id">;

export const slotOf = ({ game, id }: Name): string => `offline:${game}:${id}`;

export const pathOf = ({ game, id }: Name): string => `/offline/${game}/${id}`;

/** A new game goes to its page by this, so that it can be played even where nothing can be stored. */
const justMade = new Map<string, SavedGame>();

/** The most lately played first. It rejects if storage is forbidden. */
export async function listGames(): Promise<OfflineGame[]> {
  const games = await Promise.all(
    (await slotNames("offline:")).map(async (slot) => {
      const [, game = "", id = ""] = slot.split(":");
      const saved = await readSlot(slot);
      return { game, id, saved: Array.isArray(saved?.log) && Array.isArray(saved.seats) ? saved : undefined };
    }),
  );
  return games.sort((a, b) => playedAt(b) - playedAt(a));
}

export const playedAt = ({ saved }: OfflineGame): number =>
  saved?.log.at(-1)?.entry?.at ?? saved?.startedAt ?? 0;

export async function findGame(name: Name): Promise<SavedGame | undefined> {
  const made = justMade.get(name.id);
  justMade.delete(name.id);
  return made ?? readSlot(slotOf(name));
}

/** The player's own name is not kept with a game, so it follows a rename and goes with a deletion. */
export const namesIn = ({ seats, names, options }: SavedGame, { ui }: LoadedGame): string[] =>
  seats.map(({ kind }, seat) =>
    kind === "bot"
      ? t`Computer`
      : names[seat] || (lastPlayer.peek()?.name ?? ui.seatName(seat, Object(options))),
  );

/** Its result is left for the rules to work out. */
export async function replayOf(name: Name): Promise<Replay | undefined> {
  const saved = await readSlot(slotOf(name)).catch(() => undefined);
  if (!Array.isArray(saved?.log)) return undefined;
  const { rules, options, setup, startedAt, log } = saved;
  const names = namesIn(saved, await loadScreens(name.game));
  const seats = saved.seats.map((info, seat) => ({
    ...info,
    name: names[seat],
    ...(info.kind === "bot" && { nameReason: "game.computer" }),
  }));
  const played = { rules, options, setup, startedAt, seats, moves: log.map(({ entry }) => entry) };
  return { format: REPLAY_FORMAT, game: name.game, ...played, result: null, scores: [] };
}

export async function deleteGame(name: Name): Promise<void> {
  await emptySlot(slotOf(name)).catch(() => {});
  for (const key of ["seen", "unsent"].flatMap((kind) => rememberedKeys(`${kind}:${name.id}`)))
    remember(key, null);
}

/** Gives the new game's address. Finished games are kept only until now. */
export async function createGame(
  { descriptor, ui }: LoadedGame,
  options: object,
  seats: SeatRequest[],
): Promise<string> {
  const names = seats.map((seat) =>
    seat.kind === "me" && seat.name !== lastPlayer.peek()?.name ? (seat.name ?? "") : "",
  );
  const resources = await ui.offline?.loadResources?.(options);
  const saved = newGame({ descriptor, rules: ui.rules, options, seats, names, resources });
  justMade.set(saved.id, saved);
  // Home looks for kept games only on a device that may have some.
  remember("played-offline", true);
  for (const old of await listGames().catch(() => [])) if (old.saved?.summary?.isOver) await deleteGame(old);
  return pathOf({ game: descriptor.id, id: saved.id });
}
