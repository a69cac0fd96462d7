import { useEffect, useRef, useState } from "preact/hooks";
import { type Path, spell } from "#games/words/board.ts";
import { explain } from "#i18n/i18n.ts";
import { plural, t } from "#i18n/macro.ts";
import { announce, toast } from "../../../ui/messages.tsx";
import { noteRefused } from "../disputes.tsx";
import type { Tone } from "../draw/tray.tsx";
import { boardOf, type WordsSession } from "../table.ts";
import { sounds } from "./sounds.ts";
import { follow, lettersIn, withoutLastDie } from "./typing.ts";

/** The word being made. When typed, its path may light only the start of it. */
interface Draft {
  text: string;
  path: Path;
  /** What the field holds while an accent or an input method is part way through a letter. It must be left alone. */
  composing?: string | undefined;
}

interface Verdict extends Draft {
  tone: Tone;
  message: string;
}

const EMPTY: Draft = { text: "", path: [] };
const FLASH_MS = 450;

/** Words sent and not yet answered. */
export function pendingWords(session: WordsSession): string[] {
  const { state } = session.table.value;
  return session.pending.value
    .flatMap(({ move }) => (move.type === "word" ? [spell(boardOf(state), move.path)] : []))
    .filter((word) => !state.words.some((found) => found.word === word));
}

/** Making a word and sending it. The next can be begun at once, without waiting for the answer. */
export function useEntry(session: WordsSession) {
  const { rules } = session;
  const board = boardOf(session.table.value.state);
  const { language = "en" } = session.table.value.options;
  const [draft, show] = useState(EMPTY);
  // Keys can arrive faster than the screen is drawn.
  const latest = useRef(draft);
  const [submitted, shown] = [useRef(0), useRef(0)];
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [flash, setFlash] = useState<Verdict | null>(null);

  useEffect(() => {
    const timer = setTimeout(() => setFlash(null), FLASH_MS);
    return () => clearTimeout(timer);
  }, [flash]);

  function change(next: Draft): void {
    if (next.path.length > 0 && next.path.length !== latest.current.path.length) sounds.die(next.path.length);
    latest.current = next;
    show(next);
  }

  function conclude(number: number, made: Draft, tone: Tone, message: string): void {
    const next = { ...made, tone, message };
    // A slow answer is still heard, but must not cover what has been said of a later word.
    if (number >= shown.current) {
      shown.current = number;
      setVerdict(next);
      setFlash(next);
    }
    announce(message);
    if (tone === "good") sounds.found(rules.points(made.text));
    else sounds.refused();
  }

  const meaningOf = ({ text, path }: Draft) =>
    spell(board, path) === text ? { word: text, path } : follow(board, text, language);

  async function submit(drawn?: Path): Promise<void> {
    const made = drawn?.length ? { text: spell(board, drawn), path: drawn } : latest.current;
    const meant = meaningOf(made);
    const text = meant.word;
    if (!text) return verdict?.tone === "bad" ? change(verdict) : undefined;
    change(EMPTY);
    const [word, points] = [text.toUpperCase(), rules.points(text)];
    const number = ++submitted.current;
    const { path } = meant;
    if (spell(board, path) !== text) return conclude(number, made, "bad", t`${word} is not on the board.`);

    const { state, options } = session.table.peek();
    const found = [...state.words.map(({ word }) => word), ...state.struck, ...pendingWords(session)];
    const early = rules.refuseWord(options, found, text)?.error;
    if (!early) setFlash({ text, path, tone: "drawn", message: "" });
    const refusal = early ?? (await session.send({ type: "word", path }, state.seat ?? undefined));
    if (refusal?.reason === "words.not-a-word") noteRefused(session.table.peek(), text);
    if (refusal?.code === "allowance") {
      // The word line has no room for this reason.
      toast(explain(refusal));
      conclude(number, { text, path }, "bad", t`${word} was not taken.`);
    } else if (refusal?.code === "time-up")
      conclude(number, { text, path }, "bad", t`${word} arrived too late.`);
    else if (refusal)
      conclude(number, { text, path }, refusal.code === "already-found" ? "again" : "bad", explain(refusal));
    else
      conclude(
        number,
        { text, path },
        "good",
        t`${word}, ${plural(points, { one: "# point", other: "# points" })}`,
      );
  }

  function type(typed: string, isComposing = false): void {
    const text = lettersIn(typed, language).slice(0, 2 * board.length);
    change({ text, path: follow(board, text, language).path, composing: isComposing ? typed : undefined });
  }

  const strays = spell(board, draft.path) !== meaningOf(draft).word;
  return {
    draft,
    verdict,
    strays,
    /** What the dice show. */
    lit: draft.text ? { path: draft.path, tone: strays ? ("bad" as const) : ("drawn" as const) } : flash,
    draw: (path: Path) => change({ text: spell(board, path), path }),
    type,
    append: (letter: string) => type(latest.current.text + letter),
    erase: () => type(withoutLastDie(latest.current.text, language)),
    cancel: () => change(EMPTY),
    submit,
  };
}

export type Entry = ReturnType<typeof useEntry>;
