import { ok, type Refused, type Result, refuse } from "#lib/result.ts";
import { type Board, type Path, sizeOf, spell, touches } from "../board.ts";
import type { Options } from "../options.ts";

export const shout = (word: string): string => word.toUpperCase();

/** The word that a path spells, if it is a chain of dice on this board. */
export function readPath(board: Board, path: Path): Result<string> {
  if (path.some((cell) => board[cell] === undefined)) {
    return refuse("invalid", "words.no-cell", { last: board.length - 1 });
  }
  if (new Set(path).size < path.length) return refuse("die-reused", "words.die-reused");
  if (path.slice(1).some((cell, i) => !touches(sizeOf(board), path[i]!, cell))) {
    return refuse("not-adjacent", "words.not-adjacent");
  }
  return ok(spell(board, path));
}

const containerOf = (word: string, words: string[]) =>
  words.find((other) => other.length > word.length && other.includes(word));

/** Every reason against a word that needs no dictionary, so that a browser can give it at once. */
export function refuseWord(options: Options, found: string[], word: string): Refused | null {
  if (word.length < options.minLength) {
    return refuse("too-short", "words.too-short", { least: options.minLength });
  }
  const container = options.containedWords ? undefined : containerOf(word, found);
  if (container)
    return refuse("contained", "words.contained", { word: shout(word), container: shout(container) });
  return found.includes(word) ? refuse("already-found", "words.already-found", { word: shout(word) }) : null;
}

/** A trie: a node for each start of a word. */
interface Prefix {
  next: Map<string, Prefix>;
  word?: string;
}

/** The words that lie inside another. Each word is looked through once, and none is compared with the rest. */
function containedIn(words: string[]): Set<string> {
  const root: Prefix = { next: new Map() };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.next.has(letter)) node.next.set(letter, { next: new Map() });
      node = node.next.get(letter)!;
    }
    node.word = word;
  }
  const contained = new Set<string>();
  for (const word of words) {
    for (let from = 0; from < word.length; from++) {
      let node: Prefix | undefined = root;
      for (let at = from; node && at < word.length; at++) {
        node = node.next.get(word[at]!);
        if (node?.word && node.word !== word) contained.add(node.word);
      }
    }
  }
  return contained;
}

/** Those of a seat's words that no longer count, because it has a longer one that contains them. */
export function struckOut({ containedWords }: Options, found: string[]): string[] {
  if (containedWords) return [];
  const contained = containedIn(found);
  return found.filter((word) => contained.has(word));
}

export function standingWords(options: Options, found: string[]): string[] {
  const struck = new Set(struckOut(options, found));
  return found.filter((word) => !struck.has(word));
}
