// What a spreadsheet puts round a list of words: cells, a title, headings and a total.
import type { Language } from "#games/contract/languages.ts";

const ENGLISH_HEADINGS = "head ?words?|words?|lemmas?|terms?|entry|entries|spelling|tokens?|vocabulary";
/** What a column of words is headed. A list in any language may have an English heading. */
export const HEADINGS: Record<Language, RegExp> = {
  en: new RegExp(`^(${ENGLISH_HEADINGS})$`, "i"),
  es: new RegExp(`^(${ENGLISH_HEADINGS}|palabras?|lemas?|términos?|vocabulario)$`, "i"),
  fr: new RegExp(`^(${ENGLISH_HEADINGS}|mots?|lemmes?|termes?|ortho|vocabulaire)$`, "i"),
  de: new RegExp(`^(${ENGLISH_HEADINGS}|(stich)?w(ort|örter)|wortformen|wortform|begriffe?|vokabeln?)$`, "i"),
};
/** What the columns beside it are often headed. */
const OTHER_HEADING =
  /^(meanings?|d[eé]finiti(on|ons|onen)|definición|significado|sens|bedeutung|translation|count|anzahl|freq|frequency|frecuencia|fréquence|häufigkeit|rank|pos)$/i;
const TOTAL =
  /^(((grand|sub) ?)?tota(l|ls|les|ux)( g[eé]n[eé]ral)?|sum|suma|somme|summe|gesamt(summe|ergebnis)?):?$/i;
/** What stands in for a number that is not known. */
const NO_NUMBER = /^(|[-–?]+|#.*|n\/?a|nan|null|none|-?inf(inity)?)$/i;

const SEPARATORS = "\t,;|";
const MOST_TITLE_LINES = 5;

export const isWord = (cell: string): boolean => /^[\p{L}\p{M}'’-]+$/u.test(cell.normalize("NFKC"));
export const isNumber = (cell: string): boolean => /^[\d.,%e+-]*\d[\d.,%]*$/.test(cell);
export const share = <T>(all: T[], test: (one: T) => boolean): number =>
  all.filter(test).length / Math.max(1, all.length);

/** A quoted cell may run over several lines. */
export const unwrapCells = (text: string): string =>
  text.replace(/(?<=^|[\t,;|] ?)"(?:[^"]|""){0,1000}"(?=[\t,;|]|$)/gm, (cell) =>
    cell.replace(/[\r\n]+/g, " "),
  );

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`(?:^|[${separator}]) *(?:"((?:[^"]|"")*)"|([^${separator}]*))`, "g");
  // An empty first cell would otherwise be matched in place of the second.
  return [...` ${line}`.matchAll(cell)].map(([, quoted, bare]) =>
    (quoted ?? bare ?? "").replaceAll("\t", " ").trim(),
  );
}

/** The lines as rows of cells, if nearly all have the same number. Tabs are never just punctuation. */
export function rowsOf(lines: string[]): string[][] | undefined {
  for (const separator of SEPARATORS) {
    if (share(lines, (line) => line.includes(separator)) < 0.9) continue;
    const rows = lines.map((line) => cellsOf(line, separator));
    const width = rows[rows.length >> 1]?.length;
    if (separator === "\t" || share(rows, (row) => row.length === width) >= 0.9) return rows;
  }
}

/** Whether a line heads a column of words and another. "Word" alone may be an entry. */
export function isHeadingLine(line: string, heading: RegExp): boolean {
  const cells = cellsOf(line, SEPARATORS);
  return cells.some((cell) => heading.test(cell)) && cells.some((cell) => OTHER_HEADING.test(cell));
}

/** The lines from the headings on. A title, or a row that groups the headings, may be above them. */
export function withoutTitle(lines: string[], heading: RegExp): string[] {
  const top = lines.slice(0, MOST_TITLE_LINES + 2).map((line) => cellsOf(line, SEPARATORS));
  const start = top.slice(0, MOST_TITLE_LINES + 1).findIndex((cells, at) => {
    const column = cells.findIndex((cell) => heading.test(cell));
    if (column < 0 || cells.some(isNumber)) return false;
    const headsNumbers = cells.some((cell, i) => !NO_NUMBER.test(cell) && isNumber(top[at + 1]?.[i] ?? ""));
    const isUnderNoWord = top.slice(0, at).every((above) => !isWord(above[column] ?? ""));
    return headsNumbers || isUnderNoWord || isHeadingLine(lines[at] ?? "", heading);
  });
  return lines.slice(Math.max(0, start));
}

/** With or without marks between thousands, and with a point or a comma before any fraction. */
const NOTATIONS = [/[^\d.]/g, /[^\d,]/g].map(
  (marks) => (cell: string) => Number(cell.replace(marks, "").replace(",", ".")),
);

/** TOTAL is also a word. As a label it is last, and has the sum of a column or a capital that no word has. */
export function endsInTotal(rows: string[][]): boolean {
  const [last = [], above] = [rows.at(-1), rows.slice(0, -1)];
  const label = last.findIndex((cell) => TOTAL.test(cell));
  if (label < 0 || above.length < 2 || !last.some((cell) => /\d/.test(cell))) return false;
  const hasCapital = (row: string[]) => /^\p{Lu}/u.test(row[label] ?? "");
  const isSum = (cell: string, i: number) =>
    NOTATIONS.some((read) => {
      const sum = above.reduce((soFar, row) => soFar + read(row[i] ?? ""), 0);
      return sum > 0 && Math.abs(sum - read(cell)) < sum / 1e6;
    });
  return last.some(isSum) || (hasCapital(last) && !above.some(hasCapital));
}

/** Parts the rows under the headings into entries, and any further headings or total. */
export function partRows(
  headings: string[] | null,
  rows: string[][],
): { entries: string[][]; others: string[][] } {
  const [first = [], ...rest] = rows;
  const hasTextOverNumbers = first.some(
    (cell, i) =>
      !/\p{N}/u.test(cell) && !NO_NUMBER.test(cell) && share(rest, (row) => isNumber(row[i] ?? "")) > 0.9,
  );
  const repeats = (row: string[]) =>
    row.every((cell, i) => cell.toLowerCase() === headings?.[i]?.toLowerCase());
  const headed = rows.filter((row) => !headings || !(repeats(row) || (row === first && hasTextOverNumbers)));
  const entries = endsInTotal(headed) ? headed.slice(0, -1) : headed;
  const kept = new Set(entries);
  return { entries, others: rows.filter((row) => !kept.has(row)) };
}
