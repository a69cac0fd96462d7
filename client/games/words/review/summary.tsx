import "./summary.css";
import { Plural, plural, Trans, t } from "#i18n/macro.ts";
import { progressOf } from "../ranks.ts";
import type { WordsSession, WordsTable } from "../table.ts";
import { Points } from "../text.tsx";

/** The viewer's own words, or everyone's for a watcher. */
export function wordsSeen({ state, you }: WordsTable): string[] {
  const own = state.seat === null ? state.players : you.map((seat) => state.players[seat]);
  return [...new Set(own.flatMap((player) => player?.words ?? []).map(({ word }) => word))];
}

/** A round is measured against the common words. The rest are bonuses. */
export function Summary({ session }: { session: WordsSession }) {
  const table = session.table.value;
  const { state, you } = table;
  const seen = wordsSeen(table);
  const [count, uncancelled] = [seen.length, session.rules.tally(seen).points];
  const own = you.length === 1 ? (state.players[state.seat ?? -1]?.points ?? null) : null;
  const goals = state.goals ?? { lengths: [], bonus: [] };
  const { found, total, rank } = progressOf(goals);
  const [bonus, points] = [goals.bonus.length, state.review?.total.points ?? 0];
  return (
    <div class="words-summary">
      <p class="words-total">
        {own === null ? (
          <Trans>
            <strong>{count}</strong> found in all
          </Trans>
        ) : (
          <Points points={own} />
        )}
      </p>
      {own !== null && own < uncancelled && <p>{t`${uncancelled} before cancelling`}</p>}
      {own !== null && own > uncancelled && <p>{t`${uncancelled} before doubling`}</p>}
      {total > 0 && (
        <>
          <p class="words-rank">{rank}</p>
          <span class="words-bar" style={{ "--share": found / total }} />
          <p>
            <Trans>
              <b>{found}</b> of <Plural value={total} one="# common word" other="# common words" />
            </Trans>
          </p>
        </>
      )}
      {bonus > 0 && <p>{plural(bonus, { one: "and # bonus word", other: "and # bonus words" })}</p>}
      {table.options.minPoints > 0 && (
        <p>{plural(points, { one: "The board held # point", other: "The board held # points" })}</p>
      )}
    </div>
  );
}
