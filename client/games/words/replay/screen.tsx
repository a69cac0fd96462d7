import "../review/layout.css";
import "../review/summary.css";
import { useState } from "preact/hooks";
import { findPath, spell } from "#games/words/board.ts";
import type { Options } from "#games/words/options.ts";
import type { Move } from "#games/words/state.ts";
import { isolate } from "#i18n/format.ts";
import { Plural, Trans, t } from "#i18n/macro.ts";
import type { ReplayProps } from "../../../table/game.ts";
import { namesInReplay } from "../../../table/replay/names.ts";
import { ReplayPlayer } from "../../../table/replay/player.tsx";
import { Tray } from "../draw/tray.tsx";
import { AlsoFound } from "../review/lists/also-found.tsx";
import { WordGroup } from "../review/lists/word-group.tsx";
import { Meaning } from "../review/meaning.tsx";
import { useWriting, WritingContext } from "../review/spellings.ts";
import type { WholeRules } from "../rules.ts";
import { clockTime, countWords, rulesInForce, timeLimit } from "../text.tsx";

const HOLD_MS = 1100;

/** A step for each word as it was found, and a last for the result, with shared words cancelled. */
export default function ReplayScreen({ replay, rules, snapshots }: ReplayProps<Move, Options, WholeRules>) {
  const [at, setAt] = useState(0);
  const [picked, setPicked] = useState<string>();
  const { board, options } = replay.setup;
  const writing = useWriting(options.language, replay.setup.spellings);
  const finds = replay.moves.flatMap((entry, i) =>
    "move" in entry && entry.move.type === "word" ? [{ ...entry, path: entry.move.path, after: i + 1 }] : [],
  );
  const atEnd = at > finds.length;
  const find = finds[at - 1];
  const state = snapshots.at(atEnd ? -1 : (find?.after ?? 0))?.state;
  if (!state) return null;

  const names = namesInReplay(replay);
  const shown = atEnd
    ? rules.tallies(state)
    : state.rounds.map((round) => round && rules.tally(rules.standingWords(options, round.words)));
  const chosen = picked ?? (find && spell(board, find.path));
  const [found, words] = [Math.min(at, finds.length), finds.length];
  const labels = { slider: t`word`, previous: t`Previous word`, next: t`Next word` };

  function note(): string {
    if (picked) return t`on this board`;
    if (atEnd) return t`The result. Choose a word to see its path.`;
    if (!find) return t`Press play, or step through a word at a time.`;
    const name = isolate(names[find.seat] ?? "");
    const time = clockTime(Math.floor((find.at - (state?.rounds[find.seat]?.startedAt ?? 0)) / 1000));
    return t`${name} at ${time}`;
  }
  const seek = (to: number) => {
    setPicked(undefined);
    setAt(to);
  };

  return (
    <ReplayPlayer at={at} last={finds.length + 1} onSeek={seek} pace={{ holdMs: HOLD_MS, labels }}>
      <WritingContext.Provider value={writing}>
        <div class="words-review">
          <Tray board={board} path={picked ? (findPath(board, picked) ?? []) : find?.path} />
          <div class="words-summary">
            <p class="words-total">
              <Trans>
                <strong>{found}</strong> of <Plural value={words} one="# word" other="# words" />
              </Trans>
            </p>
            {[timeLimit(options.seconds), ...rulesInForce(options, state.seats.length > 1)].map((rule) => (
              <p key={rule}>{rule}</p>
            ))}
          </div>
          <Meaning rules={rules} word={chosen} note={note()} />
          <div class="words-lists" data-tall>
            {shown.map(
              (own, seat) =>
                own && (
                  <WordGroup
                    key={seat}
                    title={<bdi>{names[seat]}</bdi>}
                    note={countWords(own.words.length)}
                    {...own}
                    chosen={chosen}
                    onChoose={setPicked}
                  />
                ),
            )}
            <AlsoFound
              finders={rules.alsoFound(state, shown)}
              nameAt={(seat) => names[seat] ?? ""}
              chosen={chosen}
              onChoose={setPicked}
            />
          </div>
        </div>
      </WritingContext.Provider>
    </ReplayPlayer>
  );
}
