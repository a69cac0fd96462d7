import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, type Language } from "#games/contract/languages.ts";
import { boardWith, pointsFor, pointsForLength, readBoard } from "#games/words/board.ts";
import { Dictionary, dictionaryPath, packDictionary } from "#games/words/dictionary/dictionary.ts";
import { readWordFile } from "#games/words/dictionary/word-file.ts";
import { describeUnplayable } from "#games/words/dictionary/word-list.ts";
import { english } from "#messages/english.ts";
import { build } from "../build/build.ts";
import { layout } from "../build/layout.ts";
import { Failure } from "../launcher/failure.js";
import { type Command, parseFlags } from "./command.ts";

export const solve: Command = {
  help: `parlour solve LETTERS [--language en] [--words FILE [--read HOW]] [--min-length 3] [--json]

  Lists every word on a 4x4 or 5x5 board. Give its letters row by row, with q for Qu or, in French, for Q.
  Capitals, spaces and slashes are fine: parlour solve PERS/LATG/SINE/TERS

  --language    ${LANGUAGES.join(", ")}: the dictionary, and how accents are read
  --words       a word list to use in place of Parlour's own. It may have counts, definitions, flags or columns
  --read        which of the list's readings to take, when it says that there are several
  --min-length  the fewest letters in a word, from 3
  --json        prints {points, words} and, for words that are written otherwise, spellings`,

  async run(args) {
    const { board, language, file, read, minLength, json } = readFlags(args);
    const dictionary = new Dictionary(
      file === undefined ? await ownWords(language) : wordsIn(file, read, language),
      language,
    );
    const words = Object.values(dictionary.solve(board, minLength)).flat().sort();
    const spellings = dictionary.spellingsOf(words);
    const written = (word: string) => dictionary.spellingsOf([word]).join("/") || word;
    const found = { points: pointsFor(words), words, ...(spellings.length > 0 && { spellings }) };
    console.log(json ? JSON.stringify(found) : listByLength(words, written));
  },
};

function readFlags(args: string[]) {
  const { values, positionals } = parseFlags({
    args,
    allowPositionals: true,
    options: {
      language: { type: "string", default: "en" },
      words: { type: "string" },
      read: { type: "string" },
      "min-length": { type: "string", default: "3" },
      json: { type: "boolean", default: false },
    },
  });
  if (positionals.length === 0) throw new Failure("Give the board's letters, row by row. See --help.");
  const language = LANGUAGES.find((one) => one === values.language);
  if (!language) throw new Failure(`--language takes ${LANGUAGES.join(", ")}, not "${values.language}".`);
  const board = readBoard(positionals.join(""), language);
  if (!board.ok) throw new Failure(english(board.error));
  const minLength = values["min-length"];
  if (!/^\d+$/.test(minLength) || Number(minLength) < 3) {
    throw new Failure(`--min-length takes a whole number from 3, not "${minLength}".`);
  }
  return {
    board: boardWith(board.value, language),
    language,
    file: values.words,
    read: values.read,
    minLength: Number(minLength),
    json: values.json,
  };
}

async function ownWords(language: Language): Promise<ArrayBuffer> {
  return new Uint8Array(readFileSync(join(layout(await build()).client, dictionaryPath(language)))).buffer;
}

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot read the word list "${file}": ${REASONS[code] ?? message}.`);
  }
}

function wordsIn(file: string, read: string | undefined, language: Language): ArrayBuffer {
  const { readings, ambiguous } = readWordFile(readBytes(file), language);
  const chosen = read === undefined ? readings[0] : readings.find(({ id }) => id === read);
  if (!chosen) throw new Failure(`For ${file}, --read takes ${readings.map(({ id }) => id).join(" or ")}.`);
  const { list, how, leftOut } = chosen;
  const isInDoubt = ambiguous && read === undefined;
  if (chosen.id !== "all" || isInDoubt) console.error(`${file}: ${english(how)}`);
  for (const other of isInDoubt ? readings.slice(1) : [])
    console.error(`  Or give --read ${other.id}: ${english(other.how)}`);
  for (const note of [leftOut, describeUnplayable(list)])
    if (note) console.error(`${file}: ${english(note)}`);
  if (list.words.length === 0) throw new Failure(`${file} has no playable words. Put one on each line.`);
  return packDictionary(list.words, { language });
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function listByLength(words: string[], written: (word: string) => string): string {
  const groups = [...Map.groupBy(words, (word) => word.length)].sort(([a], [b]) => b - a);
  return [
    ...groups.map(
      ([length, group]) =>
        `${length} letters, ${counted(pointsForLength(length), "point")} each\n${group
          .map(written)
          .join(" ")
          .replace(/(.{1,76})(?: |$)/g, "  $1\n")}`,
    ),
    `${counted(words.length, "word")}, ${counted(pointsFor(words), "point")}`,
  ].join("\n");
}
