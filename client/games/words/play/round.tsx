import "./round.css";
import { RotateCwSquare } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { ConfirmButton } from "../../../ui/controls/confirm.tsx";
import { announce, toast } from "../../../ui/messages.tsx";
import { printed, Tray } from "../draw/tray.tsx";
import { OrderButton } from "../order-button.tsx";
import { inOrder } from "../preferences.ts";
import { boardOf, command, useNow, type WordsSession } from "../table.ts";
import { clockTime, Points, rulesInForce, unrankedAt } from "../text.tsx";
import { Clock } from "./clock.tsx";
import { Goals, Hint } from "./goals.tsx";
import { Rivals } from "./rivals.tsx";
import { sounds } from "./sounds.ts";
import { Targets } from "./targets.tsx";
import { pendingWords, useEntry } from "./use-entry.ts";
import { WordLine } from "./word-line.tsx";

/** Someone who comes to a round later than this did not see it begin. */
const LATE_SECONDS = 5;

function Found({ session }: { session: WordsSession }) {
  const { words, struck, goals } = session.table.value.state;
  const list = useRef<HTMLUListElement>(null);
  const newest = words.at(-1)?.word;
  useEffect(
    () => list.current?.querySelector("[data-mark=newest]")?.scrollIntoView({ block: "nearest" }),
    [newest],
  );
  const all = [
    ...words.map(({ word, points }) => ({ word, points, mark: word === newest ? "newest" : "found" })),
    ...struck.map((word) => ({ word, points: 0, mark: "struck" })),
    ...pendingWords(session).map((word) => ({ word, points: 0, mark: "pending" })),
  ];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ul ref={list} class="words-found" aria-label={t`Your words`} tabIndex={0}>
      {inOrder(all).map(({ word, points, mark }) => (
        <li key={word} data-mark={mark} data-bonus={goals?.bonus.includes(word)} translate={false}>
          {mark === "struck" ? <s>{word}</s> : word}
          {points > 1 && <small>{points}</small>}
        </li>
      ))}
    </ul>
  );
}

/** The rules in force or, while words cannot be sent, what will become of them. */
function Terms({ session }: { session: WordsSession }) {
  const { state, options, seats } = session.table.value;
  const now = useNow(session);
  if (session.link.value === "lost" && state.endsAt !== null) {
    return (
      <p class="problem" role="status">
        {now < state.endsAt
          ? t`New words count only if you are back before the time is up.`
          : t`The time is up. Words that have not been sent will not count.`}
      </p>
    );
  }
  const hasRivals = seats.filter(({ kind }) => kind !== "bot").length > 1;
  const ranking = unrankedAt(state, Math.min(now, state.endsAt ?? now)) ? t`Unranked` : t`Ranked`;
  return <p class="soft">{[...rulesInForce(options, hasRivals), ranking].join(" · ")}</p>;
}

/** The viewer's own round. */
export function Round({ session }: { session: WordsSession }) {
  const { state, options } = session.table.value;
  const board = boardOf(state);
  const entry = useEntry(session);
  const [turns, setTurns] = useState(0);
  const [isTimeUp, setTimeUp] = useState(false);
  const isStopped = session.pending.value.some(({ move }) => move.type === "stop");
  const over = isTimeUp || isStopped;
  const points = state.players[state.seat ?? -1]?.points ?? 0;

  useEffect(() => {
    sounds.shake();
    const rows = board.match(new RegExp(`.{${options.size}}`, "g")) ?? [];
    const letters = rows.map((row) => [...row].map(printed).join(" ")).join(". ");
    announce(t`Go. The rows are: ${letters}.`);
    const seconds = Math.floor((session.now() - (state.startedAt ?? 0)) / 1000);
    const time = clockTime(seconds);
    if (state.endsAt !== null && state.words.length === 0 && seconds > LATE_SECONDS)
      toast(t`Your clock has been running for ${time}.`);
  }, []);

  function onTimeUp(): void {
    setTimeUp(true);
    entry.cancel();
    sounds.timeUp();
    announce(t`Time is up.`);
  }

  return (
    <div class="words-play" data-over={over}>
      <div class="words-top">
        <Clock session={session} onTimeUp={onTimeUp} />
        <p class="words-points" key={points}>
          <Points points={points} />
        </p>
        <button
          type="button"
          class="button quiet icon"
          aria-label={t`Rotate the board`}
          onClick={() => setTurns(turns + 1)}
        >
          <RotateCwSquare />
        </button>
        <ConfirmButton
          class="button quiet"
          label={t`Finish`}
          question={t`Finish?`}
          verb={t`Finish now`}
          warning={t`Your round will end, and your words will stand as they are.`}
          onConfirm={() => command(session, "stop")}
        />
      </div>
      <div class="words-side">
        <Rivals session={session} />
        {state.goals && <Goals goals={state.goals} />}
        <div class="words-sheet">
          <Found session={session} />
          <div class="words-sheet-tools">
            {!over && <Hint session={session} />}
            <OrderButton />
          </div>
          <Terms session={session} />
        </div>
      </div>
      <WordLine
        table={session.table.value}
        entry={entry}
        over={over && (isTimeUp ? t`Time is up.` : t`You have finished.`)}
      />
      <Tray board={board} path={entry.lit?.path} tone={entry.lit?.tone} turns={turns} shaken>
        {!over && (
          <Targets
            board={board}
            path={entry.draft.path}
            turns={turns}
            onPath={entry.draw}
            onSubmit={entry.submit}
          />
        )}
      </Tray>
    </div>
  );
}
