import { useState } from "preact/hooks";
import type { LeaderboardEntry } from "#api";
import type { Leaderboard } from "#games/contract/leaderboards.ts";
import { formatValue } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { ApiError, api, requestFor } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { usePages } from "../../net/use-pages.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { Section } from "../../ui/section.tsx";
import { download } from "../../ui/share.ts";
import { Confirm } from "../../ui/sheet.tsx";
import { Pending } from "../../ui/states.tsx";
import { fullTitle, leaderboards, type Period, PeriodChoice } from "../leaderboards/choices.tsx";
import { act, token } from "./operator.ts";

/** A long leaderboard may take longer to arrive than `api` would wait. */
async function downloadCsv(id: string, period: Period): Promise<void> {
  const input = { param: { id }, query: { period }, token: token.value };
  const response = await fetch(...requestFor("GET /admin/leaderboards/:id/csv", input));
  if (!response.ok) throw new ApiError(response.status, (await response.json()).error);
  download(`${id}.csv`, await response.blob());
}

const removalLabel = (name: string) => t`Remove ${name}’s entry`;

function Entries({ leaderboard, period }: { leaderboard: Leaderboard; period: Period }) {
  const { id, unit } = leaderboard;
  const { load, pages, more } = usePages(`${id} ${period}`, (cursor) =>
    api("GET /leaderboards/:id", { param: { id }, query: { period, cursor } }),
  );
  const [asking, setAsking] = useState<LeaderboardEntry | "reset" | null>(null);
  const { busy, run } = useAction();
  const reset = () => act("DELETE /admin/leaderboards/:id", { param: { id } }).then(load.reload);
  const remove = (playerId: string) =>
    act("DELETE /admin/leaderboards/:id/entries/:playerId", {
      param: { id, playerId },
      query: { period },
    }).then(load.reload);
  const close = () => setAsking(null);
  if (!load.value) return <Pending load={load} />;
  return (
    <>
      {load.value.entries.length === 0 && <p class="soft">{t`This board is empty.`}</p>}
      <ol class="lines scrolling">
        {pages
          .flatMap((page) => page.entries)
          .map((entry) => (
            <li key={entry.player.id}>
              <div>
                {entry.rank}. <bdi>{entry.player.name}</bdi>
              </div>
              <strong>{formatValue(entry.value, unit)}</strong>
              <button
                type="button"
                class="button"
                aria-label={removalLabel(entry.player.name)}
                onClick={() => setAsking(entry)}
              >
                {t`Remove`}
              </button>
            </li>
          ))}
      </ol>
      <div class="row">
        {more}
        <button
          type="button"
          class="button"
          disabled={busy}
          onClick={() => run(() => downloadCsv(id, period))}
        >
          {t`Export as CSV`}
        </button>
        <button type="button" class="button danger" onClick={() => setAsking("reset")}>
          {t`Reset this board`}
        </button>
      </div>
      {asking === "reset" && (
        <Confirm title={t`Reset this board?`} verb={t`Reset`} onConfirm={() => run(reset)} onClose={close}>
          {t`Every entry goes, in every period. The games and their replays stay.`}
        </Confirm>
      )}
      {asking && asking !== "reset" && (
        <Confirm
          title={t`Remove this entry?`}
          verb={t`Remove`}
          onConfirm={() => run(() => remove(asking.player.id))}
          onClose={close}
        >
          {unit === "rating"
            ? t`The player’s rating starts again.`
            : t`The player’s next best score takes its place.`}
        </Confirm>
      )}
    </>
  );
}

export function Leaderboards() {
  const [leaderboard, setLeaderboard] = useState(leaderboards[0]);
  const [period, setPeriod] = useState<Period>("all");
  return (
    <Section title={t`Leaderboards`}>
      <Select
        bare
        label={t`Leaderboard`}
        value={leaderboard}
        choices={leaderboards.map((one) => [one, fullTitle(one)])}
        onChange={setLeaderboard}
      />
      <PeriodChoice value={period} onChange={setPeriod} />
      {leaderboard && <Entries leaderboard={leaderboard} period={period} />}
    </Section>
  );
}
