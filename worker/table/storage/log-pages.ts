// The log is stored in pages, and a move is added to the end of the last. So any stretch is found by its position,
// and the ids of all moves can be read without their entries.

import { withDetails } from "#games/contract/detail.ts";
import type { Game } from "#games/contract/game.ts";
import type { MoveKey, NewEntry } from "../model/draft.ts";
import type { Numbered } from "../protocol.ts";

/** A page is full at either. The size is in characters of JSON. */
const FULL = { entries: 32, size: 16_000 };

/**
 * The last page is rewritten with each move, and costs most once its row outgrows SQLite's 4 KB. So where a new page
 * costs little room, because its checkpoint is short, it is full sooner.
 */
const LIGHT = { checkpoint: 700, entries: 16 };

/**
 * `first` is the position of the first entry. `keys` and `entries` have a line for each entry. `checkpoint` is
 * the state before the first, kept only for a game that derives a `detail` from it.
 */
export type Page = [first: number, keys: string, checkpoint: string | null, entries: string];

/** As JSON, an id with a line break, a NUL or half a surrogate pair in it stays distinct. */
export const writeKey = ({ playerId, id }: MoveKey): string => JSON.stringify([playerId, id]);

export const linesOf = (text: string): string[] => text.split("\n").slice(0, -1);

/** `+` would make a string in pieces, which takes `JSON.stringify` off its fast path. */
const withLine = (text: string, line: string): string => [text, line, "\n"].join("");

function isFull([first, , checkpoint, entries]: Page, next: number): boolean {
  const isLight = checkpoint !== null && checkpoint.length < LIGHT.checkpoint;
  return next - first >= (isLight ? LIGHT : FULL).entries || entries.length >= FULL.size;
}

/** The pages that hold these entries, beginning with a copy of the page that they follow, if it is given. */
export function paginate(game: Game, entries: Iterable<NewEntry>, last?: Page): Page[] {
  const pages: Page[] = last ? [[...last]] : [];
  for (const { n, entry, before, key } of entries) {
    let page = pages.at(-1);
    if (!page || isFull(page, n)) {
      page = [n, "", game.detail ? JSON.stringify(before) : null, ""];
      pages.push(page);
    }
    page[1] = withLine(page[1], key ? writeKey(key) : "");
    page[3] = withLine(page[3], JSON.stringify(entry));
  }
  return pages;
}

export function readPage(game: Game, [first, , checkpoint, lines]: Page): Numbered[] {
  const entries = linesOf(lines).map((line, i): Numbered => ({ n: first + i, ...JSON.parse(line) }));
  return checkpoint === null ? entries : withDetails(game, JSON.parse(checkpoint), entries);
}
