import { gunzipSync } from "node:zlib";
import { decodeTrie, type ITrie } from "cspell-trie-lib";
import { readPackageBytes } from "../packages.ts";

type Node = NonNullable<ReturnType<ITrie["data"]["getNode"]>>;

/** A spelling checker's list. It has every form of each word, with its accents, and also names and abbreviations. */
export interface Checker {
  /** Those that have only lower-case letters. */
  words: string[];
  /** Whether it also has the word with a capital, as a name. */
  hasName(word: string): boolean;
}

const LETTER = /^[a-zà-öø-ÿœ]$/;

export function readChecker(path: string): Checker {
  const trie = decodeTrie(gunzipSync(readPackageBytes(path)).toString());
  // Nine in ten of the French entries have an apostrophe, and are never visited. Words that end alike share nodes.
  const endings = new Map<Node["id"], string[]>();
  function endingsAt(node: Node): string[] {
    let found = endings.get(node.id);
    if (found) return found;
    found = node.eow ? [""] : [];
    for (const [letter, next] of node.entries()) {
      if (LETTER.test(letter)) for (const ending of endingsAt(next)) found.push(letter + ending);
    }
    endings.set(node.id, found);
    return found;
  }
  return {
    words: endingsAt(trie.data.getRoot()),
    hasName: (word) => trie.hasWord(word.charAt(0).toUpperCase() + word.slice(1), true),
  };
}
