import { type MeaningEntry, type MeaningShard, shardOf } from "#games/words/dictionary/meanings.ts";
import { type Base, derivedFrom, halvesOf, IRREGULAR_BASES, inflectedFrom, pluralOf } from "./forms.ts";
import { OWN_MEANINGS } from "./own-meanings.ts";
import type { Sense, WordNet } from "./wordnet.ts";
import type { Words } from "./words.ts";

const SURE_USES = 10;

/** Works out each word's entry once, since a word's forms ask for it again. */
class Meanings {
  readonly #wordNet: WordNet;
  readonly #known: Set<string>;
  readonly #kindOf: Words["kindOf"];
  readonly #entries = new Map<string, MeaningEntry | undefined>();

  constructor({ words, kindOf }: Words, wordNet: WordNet) {
    this.#wordNet = wordNet;
    this.#known = new Set(words);
    this.#kindOf = kindOf;
  }

  entryFor(word: string): MeaningEntry | undefined {
    if (!this.#entries.has(word)) {
      // Two words can each look like a form of the other.
      this.#entries.set(word, undefined);
      this.#entries.set(word, OWN_MEANINGS.get(word) ?? this.#defined(word) ?? this.#derived(word));
    }
    return this.#entries.get(word);
  }

  /** From WordNet or Parlour's own list: the word's own meaning, or that of the word of which it is a form. */
  #defined(word: string): MeaningEntry | undefined {
    const [own] = this.#wordNet.sensesOf(word);
    if (own?.uses) return this.#senses(word);
    const irregular = IRREGULAR_BASES.get(word);
    const bases = [irregular ?? [], inflectedFrom(word)]
      .flat()
      .filter((one) => one === irregular || one.base.length > 2);
    const forms = bases.flatMap((base) => this.#asFormOf(base) ?? []);
    const form = forms.find(({ uses }) => uses > 0) ?? forms[0];
    // WordNet has LIED as a song and SHADES as sunglasses, and has met neither.
    const prefersForm = form?.uses && (irregular || /(s|ed)$/.test(word));
    if (own && !prefersForm) return this.#senses(word);
    const [compound] = this.#wordNet.compounds.get(word) ?? [];
    return form?.entry ?? (compound && [compound.part, compound.definition]);
  }

  /** WordNet's first sense is often not the everyday one unless it was met often, so a common word gets more. */
  #senses(word: string): MeaningEntry {
    const [first, ...rest] = this.#wordNet.sensesOf(word) as [Sense, ...Sense[]];
    const isInDoubt = this.#kindOf(word) === "common" && first.uses < SURE_USES;
    const others = (isInDoubt ? rest.slice(0, 2) : []).map(
      ({ part, definition }) => (part === first.part ? "" : `(${part}) `) + definition.split(";")[0],
    );
    return [first.part, [first.definition, ...others].join(" · ")];
  }

  #asFormOf({ base, parts }: Base): { entry: MeaningEntry; uses: number } | undefined {
    const senses = this.#wordNet.sensesOf(base);
    const sense = senses.find(({ part }) => parts.includes(part));
    const entry = this.entryFor(base);
    const [part, , root] = Array.isArray(entry) ? entry : [];
    const uses = sense?.uses ?? 0;
    // DUCKED cannot share the entry of the bird, nor DUGS that of a form of DIG.
    if (!root && parts.some((one) => one === part))
      return { entry: base, uses: uses + Number(OWN_MEANINGS.has(base)) };
    return sense && { entry: [sense.part, sense.definition, base], uses };
  }

  /** With no meaning to give, the word or words that it comes from. */
  #derived(word: string): MeaningEntry | undefined {
    const isRoot = (base: string) =>
      base.length > 2 && this.#known.has(base) && this.#kindOf(base) !== "rude";
    const fits = ({ base, parts }: Base) =>
      this.#wordNet.sensesOf(base).some(({ part }) => parts.includes(part));
    const rootsBy = (rule: (word: string) => Base[]) => rule(word).filter(({ base }) => isRoot(base));
    const asForm = (bases: Base[]) => {
      const base = bases.find(fits);
      return base && this.#asFormOf(base)?.entry;
    };
    const learned = asForm(rootsBy(pluralOf).filter(({ base }) => base.length > 4));
    const inflections = rootsBy(inflectedFrom);
    if (learned || (inflections[0] && word.endsWith("s"))) return learned ?? inflections[0]?.base;
    const derivations = rootsBy(derivedFrom);
    const halves = () =>
      halvesOf(word).find((pair) => pair.every((half) => isRoot(half) && this.#kindOf(half) === "common"));
    return (
      asForm(derivations) ??
      inflections.find(({ parts }) => parts.includes("verb"))?.base ??
      halves()?.join(" ") ??
      (inflections[0] ?? derivations.find(({ base }) => base.length > 5))?.base
    );
  }
}

/** By the path of each static file. */
export function gatherMeanings(words: Words, wordNet: WordNet): Map<string, MeaningShard> {
  const meanings = new Meanings(words, wordNet);
  const shards = new Map<string, MeaningShard>();
  function file(word: string): void {
    const entry = meanings.entryFor(word);
    if (entry === undefined) return;
    const shard = shards.get(shardOf(word)) ?? {};
    if (Object.hasOwn(shard, word)) return;
    shard[word] = entry;
    shards.set(shardOf(word), shard);
    // A root may be too short to play.
    if (typeof entry === "string" && !entry.includes(" ")) file(entry);
  }
  for (const word of words.words) file(word);
  return shards;
}
