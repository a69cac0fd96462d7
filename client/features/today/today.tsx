import "./today.css";
import { Check, Flame, Share2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Challenge, Challenges } from "#api";
import { formatDate, formatNumber, ordinal } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { SECOND } from "#lib/time.ts";
import { findCard, gameTitle } from "../../games/list.ts";
import { api, isUnreachable } from "../../net/api.ts";
import { serverNow } from "../../net/clock.ts";
import { useAction } from "../../net/use-action.ts";
import { me } from "../../player/me.ts";
import { useGuard } from "../../ui/input/guard.ts";
import { share } from "../../ui/share.ts";
import { describeDay, describeStreak, describeValue } from "./results.ts";

/** The page knows the server's time only to within a few seconds. */
const MARGIN = 4 * SECOND;

function Progress({ game, status, value }: Challenge) {
  if (value !== null) return <span>{describeValue(game, value)}</span>;
  if (status === "played") return <span class="soft">{t`Unranked`}</span>;
  return (
    <span class="tag">
      {status === "begun" ? t`Carry on` : t({ message: "Play", context: "A daily challenge" })}
    </span>
  );
}

interface Reloading {
  /** The day has ended, or the server has gone. */
  onOutdated(): void;
}

function Tile({ onOutdated, ...challenge }: Challenge & Reloading) {
  const { game, language, status, tableId, rank, streak, streakToKeep } = challenge;
  const { route } = useLocation();
  const { busy, run } = useAction();
  const Picture = findCard(game)?.Picture;
  const days = streak ?? streakToKeep;

  // Someone with no name yet follows the link, to the form that asks for one.
  function start(event: MouseEvent): void {
    if (tableId || !me.value || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    void run(async () => {
      const options = { daily: true, language };
      const table = await api("POST /tables", { json: { game, options } }).catch((error) => {
        if (isUnreachable(error)) onOutdated();
        throw error;
      });
      route(`/t/${table.id}`);
    });
  }
  return (
    <li>
      <a
        class="today-tile card"
        href={tableId ? `/t/${tableId}` : `/new/${game}?way=daily`}
        data-status={status}
        aria-busy={busy}
        onClick={start}
      >
        <span class="today-picture" aria-hidden="true">
          {Picture && <Picture />}
        </span>
        <strong>{gameTitle(game)}</strong>{" "}
        {status === "played" && <Check class="today-tick" role="img" aria-label={t`Played`} />}
        <Progress {...challenge} />{" "}
        <small class="soft">
          {rank !== null && <span>{ordinal(rank)} </span>}
          {days > 0 && (
            <span role="img" aria-label={describeStreak(days)}>
              <Flame />
              {formatNumber(days)}
            </span>
          )}
        </small>
      </a>
    </li>
  );
}

export default function Today({ onOutdated, ...today }: Challenges & Reloading) {
  const { endsAt, challenges } = today;
  const time = formatDate(endsAt, { timeStyle: "short" });
  const guard = useGuard();
  useEffect(() => {
    const timer = setTimeout(onOutdated, Math.max(0, endsAt - serverNow()) + MARGIN);
    return () => clearTimeout(timer);
  }, [endsAt]);
  return (
    <section class="stack" aria-label={t`Today’s challenges`} {...guard}>
      <header class="section-heading">
        <h2>{t`Today`}</h2>
        <span class="soft">{t`New ones at ${time}`}</span>
        {challenges.some(({ value }) => value !== null) && (
          <button
            type="button"
            class="button quiet"
            onClick={() => share(describeDay(today), location.origin)}
          >
            <Share2 /> {t`Share`}
          </button>
        )}
      </header>
      <ul class="today-tiles">
        {challenges.map((challenge) => (
          <Tile key={challenge.game} {...challenge} onOutdated={onOutdated} />
        ))}
      </ul>
    </section>
  );
}
