import { Share2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Placement as Placed, TableView } from "#api";
import { formatNumber, formatValue } from "#i18n/format.ts";
import { explain } from "#i18n/i18n.ts";
import { plural, Trans, t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { share } from "../../../ui/share.ts";
import { describePlace } from "../../rank.ts";
import { otherPeople } from "../../seats.ts";
import type { Session } from "../../session/session.ts";

/** The leaderboards lag a table by a couple of seconds at most, unless D1 is failing. */
const WAITS_MS = [400, 900, 1200, 2000, 4000, 8000];

async function awaitPlacement(tableId: string): Promise<Placed | undefined> {
  let placed: Placed | undefined;
  for (const wait of WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    placed = await api("GET /tables/:id/landing", { param: { id: tableId } });
    if (!placed.pending) break;
  }
  return placed;
}

const describeStreak = (days: number) => plural(days, { one: "# day in a row.", other: "# days in a row." });

function ScoreLine({ board, unit, personalBest, day, all, streak }: NonNullable<Placed["score"]>) {
  const href = `/leaderboards/${board}`;
  if (!day || !all)
    return (
      <Trans>
        Your score is kept, but is not on <a href={href}>the leaderboard</a> today.
      </Trans>
    );
  const [best, today, ever] = [formatValue(all.value, unit), describePlace(day), describePlace(all)];
  const praise = personalBest ? t`A personal best.` : t`Your best is ${best}.`;
  return (
    <>
      <strong>{streak && streak > 1 ? describeStreak(streak) : praise}</strong>{" "}
      {streak === null ? (
        <Trans>
          <a href={href}>
            You are {today} today and {ever} of all time
          </a>
          .
        </Trans>
      ) : (
        <Trans>
          <a href={href}>You are {today} today</a>.
        </Trans>
      )}
    </>
  );
}

function RatingLine({ rating }: { rating: NonNullable<Placed["rating"]> }) {
  if ("unrated" in rating) {
    const why = explain({ ...rating, message: rating.unrated });
    return <>{t`Unrated. ${why}`}</>;
  }
  const { board, before, after, provisional } = rating;
  const href = `/leaderboards/${board}`;
  const value = `${after} (${after < before ? "−" : "+"}${formatNumber(Math.abs(after - before))})`;
  return provisional ? (
    <Trans>
      <a href={href}>Your rating</a> is now <strong>{value}</strong>, provisional.
    </Trans>
  ) : (
    <Trans>
      <a href={href}>Your rating</a> is now <strong>{value}</strong>.
    </Trans>
  );
}

/** For a game between people that the ratings have no word of. */
const describeUnlisted = ({ departures }: TableView) =>
  departures.includes("deleted") && t`Unrated. A player was gone before the end.`;

function describe(
  table: TableView,
  placed: Placed | undefined,
  isMatch: boolean,
  isRatedKind: boolean,
): ComponentChildren {
  const score = table.scores.at(-1);
  if (placed?.rating) return <RatingLine rating={placed.rating} />;
  if (placed?.score) return <ScoreLine {...placed.score} />;
  if (score && "board" in score)
    return (
      <Trans>
        Your score is on its way to <a href={`/leaderboards/${score.board}`}>the leaderboard</a>.
      </Trans>
    );
  if (isMatch && !placed) return t`Working out where that leaves you.`;
  if (isRatedKind && isMatch) return describeUnlisted(table);
  if (isRatedKind && table.result && table.you.length > 1) return t`Games on one device are not rated.`;
  const why = score && explain({ ...score, message: score.unranked });
  return why && t`Unranked. ${why}`;
}

interface Props {
  session: Pick<Session, "table" | "descriptor">;
  /** Said first, in the same paragraph. */
  lead?: string;
  /** The result of a daily challenge, which is offered for sharing. */
  toShare?: string | null | undefined;
}

/** Where the player's score or rating went, or why it went nowhere. */
export function Placement({ session, lead, toShare }: Props) {
  const table = session.table.value;
  const score = table.scores.at(-1);
  const isMatch = table.result !== null && table.you.length > 0 && otherPeople(table).length > 0;
  const asks = isMatch || (score !== undefined && "board" in score);
  const { value: placed, error } = useLoad(JSON.stringify([score, isMatch]), async () =>
    asks ? awaitPlacement(table.id) : undefined,
  );
  const line = error && isMatch ? null : describe(table, placed, isMatch, !!session.descriptor.rating);
  const streak = placed?.score?.streak ?? 0;
  const text = streak > 1 ? `${toShare}\n${describeStreak(streak)}` : toShare;
  // Where each language has its own challenge, the link names this one, since a friend may read another.
  const daily = session.descriptor.hasLanguages ? `board=${placed?.score?.board}` : "way=daily";
  return (
    <>
      {(lead || line) && (
        <p class="soft">
          {lead && <span>{lead} </span>}
          {line && <span>{line}</span>}
        </p>
      )}
      {toShare && text && placed?.score && (
        <button
          type="button"
          class="button"
          onClick={() => share(text, `${location.origin}/new/${table.game}?${daily}`)}
        >
          <Share2 /> {t`Share result`}
        </button>
      )}
    </>
  );
}
