// Word lists as people keep them: with counts, definitions, flags, a heading or more columns.
import type { Language } from "#games/contract/languages.ts";
import { type Message, message } from "#messages/message.ts";
import {
  endsInTotal,
  HEADINGS,
  isHeadingLine,
  isNumber,
  isWord,
  partRows,
  rowsOf,
  share,
  unwrapCells,
  withoutTitle,
} from "./spreadsheet.ts";
import { decode, readWordList, type WordList } from "./word-list.ts";

/** One way to find the words in a file. */
export interface Reading {
  /** `all`, `after-heading`, `first-word`, `hunspell`, `none`, or a column's number from 1. */
  id: string;
  /** Where the words were taken from, in a sentence. */
  how: Message;
  /** The rows that were taken for a total or a further heading, if there were any. */
  leftOut?: Message;
  list: WordList;
}

/** A reading whose entries have yet to be read as words. */
interface Cut extends Omit<Reading, "list"> {
  entries: string[] | string;
}

export interface WordFile<Way = Reading> {
  /** The likeliest first. */
  readings: [Way, ...Way[]];
  /** Whether another is likely enough that the reader should be asked. */
  ambiguous: boolean;
}

const PART_OF_SPEECH =
  /^(n|v|noun|verb|adj|adjective|adv|adverb|prep|preposition|pronoun|conj|det|other)\.?$/i;
/** A line's number, count or bullet. */
const LEAD = /^(?:\d[\d,]*[.):]?\s+|\d+[.)]|[-*•]\s+)/;
const COMMENT = /^(#|\/\/|```)/;

/** How a workbook, a document or a PDF begins. */
const NOT_TEXT = ["PK\x03\x04", "ÐÏ\x11à", "%PDF-", "{\\rtf"];

function reading(id: string, how: Message, entries: string[] | string, others: string[] = []): Cut {
  const labels = [...new Set(others)].slice(0, 3).map((label) => `“${label.slice(0, 30)}”`);
  const leftOut = message("word-file.left-out", { count: others.length, labels });
  return { id, how, entries, ...(others.length > 0 && { leftOut }) };
}

const everyEntry = (entries: string[] | string) => reading("all", message("word-file.all"), entries);
const only = (one: Cut): WordFile<Cut> => ({ readings: [one], ambiguous: false });

/** A list of words, or an object that has them as its keys. A last comma is forgiven. */
function readJson(text: string): WordFile<Cut> | null {
  try {
    const value: unknown = /^\s*[[{]/.test(text) && JSON.parse(text.replace(/,\s*(?=[\]}]$)/, ""));
    if (!value) return null;
    const entries: unknown[] = Array.isArray(value) ? value : Object.keys(value);
    return entries.every((entry) => typeof entry === "string") ? only(everyEntry(entries)) : null;
  } catch {
    return null;
  }
}

/** A spelling checker's dictionary: a count, then stems with flags. Capitals mark its names, unless they mark every noun. */
function readHunspell(lines: string[], language: Language): WordFile<Cut> | null {
  if (share(lines, (line) => /^\p{L}[^\s/,;|]*\/\S+(\s|$)/u.test(line)) < 0.25) return null;
  const stems = lines.slice(isNumber(lines[0] ?? "") ? 1 : 0).map((line) => line.split(/[/\t]/)[0] ?? "");
  const lowerCase = stems.filter((stem) => stem === stem.toLowerCase());
  const words = lowerCase.length > 0 && language !== "de" ? lowerCase : stems;
  return only(
    reading("hunspell", message("word-file.hunspell", { names: stems.length - words.length }), words),
  );
}

function readColumns(lines: string[], heading: RegExp): WordFile<Cut> | null {
  const rows = rowsOf(lines) ?? [];
  const [top = [], ...rest] = rows;
  const cellsIn = (column: number, of = rest) => of.flatMap((row) => row[column] || []);
  const named = top.findIndex((cell) => heading.test(cell));
  // Commas within definitions can look like columns.
  const hasPhrases = share(cellsIn(Math.max(0, named)), (cell) => /\p{L}\s+\S/u.test(cell)) > 0.5;
  if (rows.length === 0 || hasPhrases) return null;
  const headsNumbers = top.some((cell, i) => cell && !isNumber(cell) && share(cellsIn(i), isNumber) > 0.9);
  const hasHeading = headsNumbers || named >= 0;
  const { entries: body, others: leftOut } = hasHeading ? partRows(top, rest) : partRows(null, rows);
  const used = [...(rows[rows.length >> 1] ?? []).keys()].filter((i) => cellsIn(i, body).length > 0);
  const holdsWords = (i: number) =>
    share(cellsIn(i, body), (cell) => isWord(cell) && !PART_OF_SPEECH.test(cell)) > 0.5;
  const others = used.filter((i) => i !== named && holdsWords(i));
  const [first, ...more] = (named >= 0 ? [named, ...others] : others).map((i) => {
    const how = hasHeading
      ? message("word-file.headed-column", { column: i + 1, heading: top[i]?.slice(0, 30) ?? "" })
      : message("word-file.column", { column: i + 1 });
    return reading(`${i + 1}`, how, cellsIn(i, body), cellsIn(i, leftOut));
  });
  if (!first) return null;
  if (more.length === 0) return only(first);
  const all = everyEntry(rows.flat());
  return !hasHeading && others.length === used.length
    ? { readings: [all, first, ...more], ambiguous: true }
    : { readings: [first, ...more, all], ambiguous: named < 0 };
}

/** Lines that begin with their word, after any number or bullet, and go on to something else. */
function readFirstWords(lines: string[], heading: RegExp): WordFile<Cut> | null {
  const isList = (line: string) =>
    line.split(/[,;\t]/).every((cell) => !/[\d:=([]|\S\s+\S/.test(cell.trim()));
  if (share(lines, isList) > 0.5) return null;
  const [top = "", ...rest] = lines;
  const hasCount = (line: string) => line.split(/\s+/).some(isNumber);
  const beginsInCapitals = (line: string) => /^\p{Lu}{2,}(?![\p{L}\d_])/u.test(line);
  const differs = [hasCount, beginsInCapitals].some((test) => !test(top) && share(rest, test) > 0.9);
  const isHeading = differs || heading.test(top.split(/\s/)[0] ?? "");
  const body = (isHeading ? rest : lines).map((line) => line.replace(LEAD, ""));
  const words = body.map((line) => line.split(/[\s,;:=([]/)[0] ?? "");
  const hasTotal = endsInTotal((isHeading ? rest : lines).map((line) => line.split(/\s+/)));
  const total = hasTotal ? words.splice(-1) : [];
  const how = message(isHeading ? "word-file.headed-first-word" : "word-file.first-word");
  const first = reading("first-word", how, words, total);
  const everything = lines.flatMap((line) => line.split(/[\s,;]+/)).filter(Boolean);
  // With nothing but words in it, it may be several to a line and not definitions.
  return everything.every(isWord)
    ? { readings: [first, everyEntry(everything)], ambiguous: true }
    : only(first);
}

function readPlain(lines: string[], heading: RegExp): WordFile<Cut> {
  const all = everyEntry(lines.join("\n"));
  const [top = "", ...rest] = lines;
  if (rest.length === 0 || !heading.test(top.replace(/[",;:]/g, ""))) return only(all);
  const how = message("word-file.after-heading", { heading: top });
  const headed = reading("after-heading", how, rest);
  return { readings: [headed, all], ambiguous: true };
}

function cutUp(text: string, language: Language): WordFile<Cut> {
  const heading = HEADINGS[language];
  if (NOT_TEXT.some((start) => text.startsWith(start)))
    return only(reading("none", message("word-file.not-text"), []));
  const written = unwrapCells(text)
    .split(/[\n\r\u0085\u2028\u2029]/)
    .map((line) => line.replace(/^[^\S\t]+/, "").trimEnd())
    .filter((line) => line && !COMMENT.test(line));
  const json = readJson(written.join("\n"));
  if (json) return json;
  const lines = withoutTitle(written, heading);
  const [top = ""] = lines;
  const isOneList = lines.length <= 1 && !/[\d/[:]/.test(top) && !isHeadingLine(top, heading);
  const shaped = isOneList
    ? null
    : (readHunspell(lines, language) ?? readColumns(lines, heading) ?? readFirstWords(lines, heading));
  return shaped ?? readPlain(lines, heading);
}

/** Reads a file's bytes, or pasted text. */
export function readWordFile(input: Uint8Array | string, language: Language = "en"): WordFile {
  const text = typeof input === "string" ? input : decode(input);
  const {
    readings: [first, ...others],
    ambiguous,
  } = cutUp(text.normalize(), language);
  const read = ({ entries, ...way }: Cut): Reading => ({ ...way, list: readWordList(entries, language) });
  return { readings: [read(first), ...others.map(read)], ambiguous };
}
