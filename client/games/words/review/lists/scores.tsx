import "./scores.css";
import { placeSeats } from "#games/contract/game.ts";
import type { ScoredWord } from "#games/words/scoring.ts";
import { ordinal, span } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { lateWords } from "../../late-words.ts";
import { Totals } from "../../party/totals.tsx";
import { playerName, type WordsTable } from "../../table.ts";
import { countWords, describeAbsence } from "../../text.tsx";
import { SameBoard } from "../same-board.tsx";
import { AlsoFound } from "./also-found.tsx";
import { Refused } from "./refused.tsx";
import { type Choosing, WordGroup } from "./word-group.tsx";

/** Everyone seated, the best first. Only those who have played and not left are given a place. */
function bestFirst({ state, result, departures }: WordsTable) {
  const points = state.players.map((player, seat) => (departures[seat] ? null : (player?.points ?? null)));
  const places = result?.places ?? placeSeats(points, (a, b) => b - a);
  return state.players
    .flatMap((player, seat) =>
      player ? [{ ...player, seat, place: departures[seat] ? null : (places[seat] ?? null) }] : [],
    )
    .sort((a, b) => (a.place ?? places.length + 1) - (b.place ?? places.length + 1));
}

function noteOn(
  table: WordsTable,
  { seat, progress, count, hints }: ReturnType<typeof bestFirst>[number],
): string {
  const absence = describeAbsence(table, seat);
  if (absence) return absence;
  if (progress === "waiting") return t`yet to play`;
  if (hints)
    return t`${plural(count, { one: "# word", other: "# words" })}, ${plural(hints, { one: "# hint", other: "# hints" })}`;
  return progress === "playing"
    ? plural(count, { one: "# word so far", other: "# words so far" })
    : countWords(count);
}

function countCancelled(words: ScoredWord[]): string {
  const [count, cancelled] = [words.length, words.filter((word) => word.cancelled).length];
  return cancelled > 0
    ? t`${plural(count, { one: "# word", other: "# words" })}, ${plural(cancelled, { other: "# cancelled" })}`
    : countWords(count);
}

/** The scores, then who found what, beginning with the viewer. */
export function Scores({ table, ...choosing }: { table: WordsTable } & Choosing) {
  const { state, result, you } = table;
  const players = bestFirst(table);
  const time = state.closesAt !== null && span(state.closesAt - table.now);
  const late = lateWords(table).map((word) => ({ word, points: 0 }));
  const finished = players
    .filter(({ words }) => words)
    .sort((a, b) => Number(you.includes(b.seat)) - Number(you.includes(a.seat)));
  return (
    <>
      {state.party && result && <Totals table={table} />}
      {players.length > 1 && !(state.party && result) && (
        <ol class="words-scores" aria-label={result ? t`Result` : t`Standing so far`}>
          {players.map((player) => (
            <li key={player.seat}>
              <span class={player.place === 1 ? "tag" : "soft"}>{player.place && ordinal(player.place)}</span>
              <p>
                <bdi>{playerName(table, player.seat)}</bdi>
                <small>{noteOn(table, player)}</small>
              </p>
              <strong>{player.points ?? (result || describeAbsence(table, player.seat) ? "" : "?")}</strong>
            </li>
          ))}
        </ol>
      )}
      {late.length > 0 && (
        <WordGroup title={t`Too late`} note={t`these arrived after the round`} words={late} {...choosing} />
      )}
      {finished.map(({ seat, words }) => (
        <WordGroup
          key={seat}
          title={<bdi>{playerName(table, seat)}</bdi>}
          note={countCancelled(words ?? [])}
          words={words ?? []}
          {...choosing}
        />
      ))}
      <AlsoFound
        finders={state.review?.alsoFound ?? []}
        nameAt={(seat) => playerName(table, seat)}
        {...choosing}
      />
      <Refused table={table} />
      {time && <p class="soft">{t`If nobody else plays, the table closes in ${time}.`}</p>}
      {!state.party && <SameBoard table={table} />}
    </>
  );
}
