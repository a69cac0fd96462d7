import type { SeatInfo } from "#games/contract/seats.ts";
import { descriptor } from "#games/spheres/descriptor.ts";
import type { Move, Options, Progress, State, View } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import { type LocalGame, openLocalSession } from "../../../table/session/local.ts";
import type { SpheresSession } from "../played.ts";
import type { SpheresRules } from "../rules.ts";

const OPPONENT = { kind: "bot", level: 3 } as const;

/** A game on this device that begins at this position, with the viewer on turn. Nothing is kept of it. */
export async function openPosition(
  rules: SpheresRules,
  position: Progress,
  bots?: LocalGame<Options, SpheresRules>["bots"],
): Promise<SpheresSession> {
  const start = (_: unknown, seats: SeatInfo[]): State => ({
    ...position,
    seats,
    recent: [],
    resigned: [],
    unrankedReason: null,
  });
  const seats = position.scores.map((_, seat) =>
    seat === position.turn ? ({ kind: "me" } as const) : OPPONENT,
  );
  const { session } = await openLocalSession<View, Move, Options, SpheresRules>({
    descriptor,
    rules: [{ ...rules, game: { ...rules.game, start } }],
    options: { ...descriptor.defaults, duel: position.colour !== undefined },
    seats,
    names: seats.map(({ kind }) => (kind === "me" ? t`You` : t`Computer`)),
    bots,
  });
  return session;
}
