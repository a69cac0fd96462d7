import { deferred } from "../../ui/deferred.tsx";
import "./screen.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { isolate } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { openSeats } from "../../table/seats.ts";
import { useLateWords } from "./late-words.ts";
import { Countdown } from "./party/countdown.tsx";
import { useFollowing } from "./party/next-round.tsx";
import { partyVerdict, useCountdown } from "./party/party.ts";
import { ScreenOfferSheet } from "./party/screen-offer.tsx";
import { Ready } from "./play/ready.tsx";
import { Round } from "./play/round.tsx";
import { awaySeats, playerName, type WordsSession, type WordsTable } from "./table.ts";

const Review = deferred(() => import("./review/review.tsx"));

/** Null where the table's own line will do. */
function headline(table: WordsTable): string | null {
  const { state, you, result } = table;
  const name = isolate(playerName(table, state.seat ?? 0));
  if (state.party && result) return partyVerdict(table);
  if (state.phase === "playing") return you.length > 1 ? t`${name} is playing` : t`Find words`;
  if (state.phase === "ready" && you.length === 1 && table.waitingOn.includes(state.seat ?? -1)) {
    if (awaySeats(table).length > 0) return t`Not everyone is here`;
    const alone = state.players.filter(Boolean).length === 1 && openSeats(table).length > 0;
    return table.options.pace === "live" && alone ? t`Send this link to a friend` : t`Start when ready`;
  }
  const host = isolate(table.host.name);
  if (state.phase === "closed" && table.options.daily) return t`${host}’s daily challenge`;
  const [points, ...others] = result?.scores.filter((score) => score !== null) ?? [];
  return points !== undefined && others.length === 0 && state.seat !== null && !table.departures.some(Boolean)
    ? t`You scored ${plural(points, { one: "# point", other: "# points" })}`
    : null;
}

export function Screen({ session }: { session: WordsSession }) {
  const table = session.table.value;
  const { phase, seat } = table.state;
  const line = headline(table);
  const countdown = useCountdown(session);
  useEffect(Review.preload, []);
  useFollowing(table);
  useLateWords(session);
  useLayoutEffect(() => {
    session.headline.value = line;
  }, [line]);
  return (
    <div class="words-stage">
      {countdown > 0 && <Countdown size={table.options.size} seconds={countdown} />}
      {phase === "playing" && countdown === 0 && <Round key={seat} session={session} />}
      {phase === "review" && <Review session={session} />}
      {(phase === "ready" || phase === "closed") && <Ready session={session} />}
      <ScreenOfferSheet id={table.id} />
    </div>
  );
}
