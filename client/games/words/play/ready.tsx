import { useState } from "preact/hooks";
import type { Options } from "#games/words/options.ts";
import { isolate } from "#i18n/format.ts";
import { plural, Trans, t } from "#i18n/macro.ts";
import { namesOf } from "../../../table/seats.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { DayNote } from "../daily.tsx";
import { blankBoard, Tray } from "../draw/tray.tsx";
import { roundTitle } from "../party/party.ts";
import { screenOffer } from "../party/screen-offer.tsx";
import { PastRounds } from "../review/deferred.ts";
import { awaySeats, playerName, useNow, type WordsSession, type WordsTable } from "../table.ts";
import { rankingLine, rulesInForce, spellingRule, timeLimit, unrankedAt } from "../text.tsx";
import { Rivals } from "./rivals.tsx";
import { StartButton } from "./start-button.tsx";

function HouseWords({ options }: { options: Options }) {
  const [added, removed] = [options.addWords, options.removeWords].map((words) =>
    words.join(", ").toUpperCase(),
  );
  return (
    <>
      {added && (
        <p class="soft">
          <Trans>
            <b>Also allowed:</b> <span translate={false}>{added}</span>
          </Trans>
        </p>
      )}
      {removed && (
        <p class="soft">
          <Trans>
            <b>Not allowed:</b> <span translate={false}>{removed}</span>
          </Trans>
        </p>
      )}
    </>
  );
}

function promptFor(table: WordsTable, mayStart: boolean): { title: string; text: string } {
  const { state, options, you } = table;
  if (state.phase === "closed") {
    const hidden = options.daily
      ? t`The dice stay hidden until the day is over.`
      : t`The dice stay hidden until everyone has played.`;
    if (
      you.length === 0 &&
      !options.daily &&
      options.pace === "live" &&
      !table.result &&
      table.seats.every(({ kind }) => kind !== "open")
    )
      return {
        title: t`This table is full`,
        text: t`You can watch. The dice stay hidden until everyone has played.`,
      };
    return you.length === 0 &&
      table.seats.some(({ kind }) => kind === "open") &&
      !table.barred &&
      !table.result &&
      !state.closed
      ? { title: t`Take a seat`, text: t`The dice stay hidden until your own clock starts.` }
      : { title: t`No peeking`, text: hidden };
  }
  if (options.pace === "live") {
    const host = isolate(table.host.name);
    const away = awaySeats(table);
    const names = namesOf(table, away);
    if (mayStart && away.length > 0)
      return { title: t`Waiting for ${names}`, text: t`One clock starts for all.` };
    return mayStart
      ? { title: t`Everyone here?`, text: t`One clock starts for all.` }
      : { title: t`Get ready`, text: t`${host} starts the clock for all.` };
  }
  const name = isolate(playerName(table, state.seat ?? 0));
  if (you.length > 1) return { title: t`Pass to ${name}`, text: t`Everyone else, look away.` };
  if (options.daily && table.now < (state.dayEndsAt ?? 0))
    return { title: t`Today’s board`, text: t`You have one attempt.` };
  return {
    title: t`Ready?`,
    text: options.seconds > 0 ? t`Your clock starts when you do.` : t`Take as long as you like.`,
  };
}

/** Blank dice, for whoever may not see the board yet, and what to know before starting. */
export function Ready({ session }: { session: WordsSession }) {
  const table = session.table.value;
  const { state, options } = table;
  const { minPoints } = options;
  const [showsPast, setShowsPast] = useState(false);
  const mayStart = state.phase === "ready" && table.waitingOn.includes(state.seat ?? -1);
  const now = useNow(session);
  const offer = state.party && screenOffer(session);
  const { title, text } = promptFor(table, mayStart);
  const spelling = spellingRule(options);
  const hasRivals = table.seats.filter(({ kind }) => kind !== "bot").length > 1;
  const othersMayStart = hasRivals && options.pace !== "live";

  return (
    <div class="words-ready">
      <div class="words-lid">
        <Tray board={blankBoard(options.size)} />
        <div class="card">
          <h2>{title}</h2>
          <p class="soft">{text}</p>
          {mayStart && <StartButton session={session} />}
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="words-brief stack" aria-label={t`This table`} tabIndex={0}>
        <ul class="words-rules" aria-label={t`Rules`}>
          {[roundTitle(table) ?? [], timeLimit(options.seconds), rulesInForce(options, hasRivals)]
            .flat()
            .map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
        </ul>
        {offer && (
          <button type="button" class="button" onClick={offer.run}>
            <offer.Icon /> {offer.label}
          </button>
        )}
        {spelling && <p class="soft">{spelling}</p>}
        {minPoints > 0 && (
          <p class="soft">{t`The board holds at least ${plural(minPoints, { one: "# point", other: "# points" })}.`}</p>
        )}
        {state.phase === "ready" && !state.party && (
          <p class="soft">{rankingLine(unrankedAt(state, now), othersMayStart)}</p>
        )}
        {options.daily && <DayNote session={session} />}
        <Rivals session={session} />
        {state.pastRounds > 0 && (
          <button type="button" class="button" onClick={() => setShowsPast(true)}>
            {t`Earlier rounds`}
          </button>
        )}
        <HouseWords options={options} />
      </section>
      {showsPast && (
        <Sheet title={t`Earlier rounds`} onClose={() => setShowsPast(false)}>
          <PastRounds session={session} />
        </Sheet>
      )}
    </div>
  );
}
