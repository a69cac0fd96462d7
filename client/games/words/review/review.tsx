import "./layout.css";
import { useState } from "preact/hooks";
import { findPath } from "#games/words/board.ts";
import type { View } from "#games/words/view.ts";
import { listNames } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { Segments } from "../../../ui/controls/fields.tsx";
import { Tray } from "../draw/tray.tsx";
import { lateWords } from "../late-words.ts";
import { OrderButton } from "../order-button.tsx";
import { boardOf, playerName, type WordsSession, type WordsTable } from "../table.ts";
import { PastRounds } from "./deferred.ts";
import { Scores } from "./lists/scores.tsx";
import { type Choosing, WordGroup } from "./lists/word-group.tsx";
import { Meaning } from "./meaning.tsx";
import { useWriting, WritingContext } from "./spellings.ts";
import { Summary, wordsSeen } from "./summary.tsx";

type Tab = "found" | "missed" | "past";
type Props = { session: WordsSession };

function missedOf(table: WordsTable, kind: "common" | "rare"): string[] {
  const seen = new Set([...wordsSeen(table), ...table.state.struck, ...lateWords(table)]);
  return table.state.review?.all?.[kind].filter((word) => !seen.has(word)) ?? [];
}

const longest = (words: string[]) => words.toSorted((a, b) => b.length - a.length)[0];

function Missed({ session, ...choosing }: Props & Choosing) {
  const table = session.table.value;
  return (
    <>
      {(["common", "rare"] as const).map((kind) => {
        const { words } = session.rules.tally(missedOf(table, kind));
        const count = words.length;
        const title = kind === "common" ? t`Common words` : t`Bonus words`;
        const note = plural(count, { other: "# missed" });
        return <WordGroup key={kind} title={title} note={note} words={words} {...choosing} />;
      })}
    </>
  );
}

function whoFound(table: WordsTable, word: string): string {
  const finders = table.state.players.flatMap((player, seat) =>
    player?.words?.some((found) => found.word === word) ? [playerName(table, seat)] : [],
  );
  for (const { seat, words } of table.state.review?.alsoFound ?? []) {
    if (words.includes(word)) finders.push(seat === null ? t`a removed player` : playerName(table, seat));
  }
  if (lateWords(table).includes(word)) return t`arrived too late`;
  return finders.length > 0 ? listNames(finders) : t`missed`;
}

const tabsFor = ({ pastRounds }: View, showsWords: boolean) =>
  [["found", t`Found`], showsWords && ["missed", t`Missed`], pastRounds > 0 && ["past", t`Rounds`]].filter(
    Boolean,
  ) as [Tab, string][];

/** After a round: who found what and what was missed, each word with its path and meaning. */
export default function Review({ session }: Props) {
  const table = session.table.value;
  const board = boardOf(table.state);
  const tabs = tabsFor(table.state, table.options.showWords);
  const [tab, setTab] = useState<Tab>("found");
  const [picked, onChoose] = useState<string>();
  const label = t({ message: "Words", context: "lists of words" });
  const chosen = picked ?? longest(missedOf(table, "common")) ?? longest(wordsSeen(table));
  const writing = useWriting(table.options.language, table.state.review?.spellings);
  return (
    <WritingContext.Provider value={writing}>
      <div class="words-review">
        <Tray board={board} path={(chosen && findPath(board, chosen)) || []} />
        <Summary session={session} />
        <Meaning
          rules={session.rules}
          word={chosen}
          note={chosen ? whoFound(table, chosen) : t`No words were found.`}
        />
        <div class="words-tabs">
          {tabs.length > 1 && (
            <Segments<Tab> bare label={t`Show`} choices={tabs} value={tab} onChange={setTab} />
          )}
          <OrderButton />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
        <section key={tab} class="words-lists" aria-label={label} tabIndex={0}>
          {tab === "found" && <Scores table={table} chosen={chosen} onChoose={onChoose} />}
          {tab === "missed" && <Missed session={session} chosen={chosen} onChoose={onChoose} />}
          {tab === "past" && <PastRounds session={session} />}
        </section>
      </div>
    </WritingContext.Provider>
  );
}
