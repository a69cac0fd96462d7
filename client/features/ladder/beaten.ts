import type { Profile } from "#api";
import { api } from "../../net/api.ts";
import { me } from "../../player/me.ts";
import { recall, remember } from "../../ui/storage.ts";

/** The highest level that the player has beaten, or 0. Without the server, it is what this device last heard. */
export async function highestBeaten(game: string, askServer: boolean): Promise<number> {
  const playerId = me.peek()?.id;
  if (!playerId) return 0;
  const heard = askServer ? await api("GET /me/ladder").catch(() => null) : null;
  if (heard) remember(`ladder:${playerId}`, heard.ladder);
  const ladder = heard?.ladder ?? recall<Profile["ladder"]>(`ladder:${playerId}`, []);
  return ladder.find((rung) => rung.game === game)?.level ?? 0;
}
