import type { Language } from "#games/contract/languages.ts";
import { type Message, message } from "#messages/message.ts";
import { diceOf, MOST_DICE } from "../board.ts";
import { fold, hasLoneQ, notALetter, plainLetters } from "../languages/spelling.ts";

const FLAWS = ["notLetters", "tooShort", "tooLong", "loneQ"] as const;

type Flaw = (typeof FLAWS)[number];

export interface WordList {
  /** As the dice spell them, in alphabetical order, each once. */
  words: string[];
  /** How many entries cannot be played, for each reason. */
  unplayable: Record<Flaw, number>;
  /** The first few of those, as they were written. */
  examples: string[];
}

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 30;

/** Why no board could ever hold this lower-case word. */
export function flawOf(word: string, language: Language = "en"): Flaw | null {
  if (notALetter(language).test(word)) return "notLetters";
  if (word.length < 3) return "tooShort";
  if (!hasLoneQ(language) && /q(?!u)/.test(word)) return "loneQ";
  return diceOf(word, language).length > MOST_DICE ? "tooLong" : null;
}

/** UTF-16 shows in its byte-order mark or, with none, in the zero half of each plain letter. What is not UTF-8 is from Windows. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    const hasMark = first === 0xef && second === 0xbb;
    return new TextDecoder(hasMark ? "utf-8" : "windows-1252").decode(bytes);
  }
}

function split(text: string): string[] {
  return text
    .normalize()
    .split(/[\n\r\t,;\u0085\u2028\u2029]/)
    .map((entry) =>
      entry
        .trim()
        .replace(/^["“](.*)["”]$/, "$1")
        .trim(),
    )
    .filter(Boolean);
}

type Input = Uint8Array | string | string[];

function entriesIn(input: Input): string[] {
  if (Array.isArray(input)) return input.flatMap(split);
  const entries = split(typeof input === "string" ? input : decode(input));
  // Spaces part words only where nothing else does, so that "ice cream" in a list is not taken for two.
  return entries.length === 1 ? entries.flatMap((entry) => entry.split(/\s+/)) : entries;
}

/** Reads a file's bytes, pasted text, or a list that is already in pieces. */
export function readWordList(input: Input, language: Language = "en"): WordList {
  const words = new Set<string>();
  const unplayable = { notLetters: 0, tooShort: 0, tooLong: 0, loneQ: 0 };
  const examples: string[] = [];
  for (const entry of entriesIn(input)) {
    const word = language === "en" ? plainLetters(entry) : fold(entry, language);
    const flaw = flawOf(word, language);
    if (flaw === null) {
      words.add(word);
      continue;
    }
    unplayable[flaw]++;
    if (examples.length < EXAMPLES) examples.push(entry.slice(0, EXAMPLE_LENGTH).replace(/\p{Cc}/gu, "?"));
  }
  return { words: [...words].sort(), unplayable, examples };
}

/** What to say of the entries that cannot be played, or null if there are none. */
export function describeUnplayable({ unplayable, examples }: WordList): Message | null {
  const found = FLAWS.filter((flaw) => unplayable[flaw] > 0);
  const count = found.reduce((sum, flaw) => sum + unplayable[flaw], 0);
  if (count === 0) return null;
  return message("words.unplayable", {
    count,
    examples: [...examples.map((entry) => `“${entry}”`), ...(count > examples.length ? ["…"] : [])],
    flaws: found.map((flaw) => message(`words.flaw.${flaw}`, { count: unplayable[flaw] })),
  });
}
