// Whether the player has used today's one attempt. Asking for the daily table again leads to the same one.
import type { Descriptor } from "#games/contract/descriptor.ts";
import { DAY } from "#lib/time.ts";
import { api } from "../../net/api.ts";
import { serverNow } from "../../net/clock.ts";
import { useLoad } from "../../net/use-load.ts";
import { me } from "../../player/me.ts";
import { recall, remember } from "../../ui/storage.ts";

type Attempt = "begun" | "played" | null;

const today = () => Math.floor(serverNow() / DAY);
const memory = (game: string) => `daily:${game}:${me.peek()?.id}`;

export const rememberAttempt = (game: string, id: string): void =>
  remember(memory(game), { id, day: today() });

/** This device knows of an attempt that it began. The leaderboard knows of one that scored on any device. */
async function findAttempt({ id: game, leaderboards }: Descriptor<object>): Promise<Attempt> {
  const begun = recall<{ id: string; day: number } | null>(memory(game), null);
  if (begun?.day === today()) {
    const { result } = await api("GET /tables/:id", { param: { id: begun.id } });
    return result ? "played" : "begun";
  }
  const id = leaderboards.find(({ daily }) => daily)?.id;
  if (!id) return null;
  const { you } = await api("GET /leaderboards/:id", { param: { id }, query: { period: "day" } });
  return you ? "played" : null;
}

/** Undefined while it is being looked up. If that fails, it is null. */
export function useDailyAttempt(descriptor: Descriptor<object>, isDaily: boolean): Attempt | undefined {
  const playerId = isDaily ? me.value?.id : undefined;
  const { value } = useLoad(playerId ?? "", async () =>
    playerId ? findAttempt(descriptor).catch(() => null) : null,
  );
  return playerId ? value : null;
}
