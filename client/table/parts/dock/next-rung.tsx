// What a win against the computer leads to.
import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { newRequestId } from "../../../net/request-id.ts";
import { useAction } from "../../../net/use-action.ts";
import { characterName, faceOf, withBotsAt } from "../../characters.ts";
import { seatRequests } from "../../seats.ts";
import type { Session } from "../../session/session.ts";

type Props = { session: Pick<Session, "table" | "descriptor"> };

/** The level above the one that the viewer has just beaten, if there is one. */
export function nextLevel({ table, descriptor }: Props["session"]): number | undefined {
  const { ladder, you, options } = table.value;
  if (!ladder?.won || !ladder.counts || you.length === 0) return undefined;
  return ladder.level < descriptor.seating(options).botLevels ? ladder.level + 1 : undefined;
}

export function describeClimb(session: Props["session"]): string {
  const { ladder, you } = session.table.value;
  if (!ladder?.won || you.length === 0) return "";
  const name = characterName(ladder.level);
  if (!ladder.counts) return t`This win does not count for the ladder.`;
  return nextLevel(session) ? t`You beat ${name}.` : t`You beat ${name}, at the top of the ladder.`;
}

export function NextRung({ session, level }: Props & { level: number }) {
  const table = session.table.value;
  const { route } = useLocation();
  const { busy, run } = useAction();
  const id = useMemo(newRequestId, []);
  const name = characterName(level);
  async function play(): Promise<void> {
    const { game, options } = table;
    const seats = withBotsAt(level, seatRequests(table));
    route(`/t/${(await api("POST /tables", { json: { id, game, options, seats } })).id}`);
  }
  return (
    <button type="button" class="button primary" disabled={busy} onClick={() => run(play)}>
      <img src={faceOf(level)} alt="" width="32" height="32" /> {t`Play ${name} next`}
    </button>
  );
}
