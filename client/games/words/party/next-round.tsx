import { ArrowRight } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { isLocal, playerIdOf } from "../../../table/seats.ts";
import type { WordsTable } from "../table.ts";
import { hasMoreRounds, isHost } from "./party.ts";

/** Any round's link leads on to the one that is being played, so a latecomer can use whichever they were sent. */
export function useFollowing(table: WordsTable): void {
  const { route } = useLocation();
  const next = hasMoreRounds(table) && !isLocal(table) ? table.rematch?.id : undefined;
  useEffect(() => {
    if (next) route(`/t/${next}`, true);
  }, [next]);
}

/** The dock between two rounds. If the host has left, anyone can go on. */
export function NextRound({ table }: { table: WordsTable }) {
  const { busy, run } = useAction();
  const { route } = useLocation();
  const host = isolate(table.host.name);
  const isHostHere = table.seats.some(
    (seat) => playerIdOf(seat) === table.host.playerId && !("resigned" in seat),
  );
  if (isHostHere && !isHost(table)) return <span class="soft">{t`${host} begins the next round.`}</span>;
  const begin = async () =>
    route(`/t/${(await api("POST /tables/:id/rematch", { param: { id: table.id } })).id}`, true);
  return (
    <button type="button" class="button primary" disabled={busy} onClick={() => run(begin)}>
      {t`Next round`} <ArrowRight />
    </button>
  );
}
