import { say } from "#i18n/i18n.ts";
import { t } from "#i18n/macro.ts";
import { ApiError } from "../net/api.ts";
import type { GameCard, GameUi, LoadedGame } from "../table/game.ts";
import { hopperCard } from "./hopper/card.ts";
import { poolCard } from "./pool/card.ts";
import { spheresCard } from "./spheres/card.ts";
import { wordsCard } from "./words/card.ts";

/** One line for each game, in the order of the home page. */
export const cards: GameCard[] = [spheresCard, poolCard, wordsCard, hopperCard];

export const findCard = (id: string | undefined): GameCard | undefined =>
  cards.find((card) => card.descriptor.id === id);

export function gameTitle(id: string | undefined): string {
  const card = findCard(id);
  return card ? say(card.descriptor.title) : "";
}

/** The shell handles each game's options, views and moves without looking inside, so their types end here. */
export async function loadScreens(id: string | undefined): Promise<LoadedGame> {
  const card = findCard(id);
  if (!card)
    throw new ApiError(404, {
      code: "not-found",
      reason: "table.no-game",
      message: t`There is no such game here.`,
    });
  return { descriptor: card.descriptor, ui: (await card.load()).default as GameUi };
}

/** The screens, and all of the rules. A table on the server can open without waiting for those. */
export async function loadGame(id: string | undefined): Promise<LoadedGame> {
  const { descriptor, ui } = await loadScreens(id);
  return { descriptor, ui: ui.loadRules ? { ...ui, rules: await ui.loadRules() } : ui };
}
