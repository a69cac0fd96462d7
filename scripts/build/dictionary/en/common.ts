// Which words an ordinary player knows. SCOWL says what is familiar, and two counts of real use must bear it out.
import { IRREGULAR_BASES, inflectedFrom } from "./forms.ts";
import { OWN_MEANINGS } from "./own-meanings.ts";
import type { Sources } from "./sources.ts";

/** Up to each of SCOWL's levels, a word needs so many uses in subtitles, or so high a rank in Wikipedia. */
const EVIDENCE = [
  { level: 20, spoken: 3, written: 40_000 },
  { level: 35, spoken: 6, written: 25_000 },
  { level: 40, spoken: 20, written: 12_000 },
  { level: 50, spoken: 60, written: 6000 },
];
const BEYOND_THOSE = { spoken: 400, written: 5500 };
const FAMILIAR_LEVEL = 35;
/** A form of a common word may be this much less familiar than the word. */
const FORM_LEVEL = 50;

function isInUse(word: string, sources: Sources): boolean {
  const { levelOf, spoken, writtenRank, isAlsoName, wordNet, spellings } = sources;
  const level = levelOf(word);
  const needs = EVIDENCE.find((row) => level <= row.level) ?? BEYOND_THOSE;
  const { count = 0, capital = false } = spoken.get(word) ?? {};
  const senses = wordNet.sensesOf(word);
  // Subtitles are full of grunts, and of pieces of words.
  if (level > FORM_LEVEL && (senses.length === 0 || !spellings.has(word))) return false;
  // The counts of MARK and KEN are those of the names, so something else must show that the word is used.
  if (capital && isAlsoName(word)) {
    const isMet = senses.some(({ uses }) => uses > 0) || IRREGULAR_BASES.has(word);
    return OWN_MEANINGS.has(word) ? level <= FORM_LEVEL : isMet && level <= FAMILIAR_LEVEL;
  }
  const isWritten = writtenRank(word) < needs.written && (level <= FAMILIAR_LEVEL || !isAlsoName(word));
  return count >= needs.spoken || (isWritten && (count > 0 || word.length > 4));
}

export function commonWords(words: string[], sources: Sources): Set<string> {
  const { levelOf, spoken, writtenRank, wordNet } = sources;
  const basesOf = (word: string) =>
    [IRREGULAR_BASES.get(word) ?? [], inflectedFrom(word)]
      .flat()
      .filter(({ base, parts }) => wordNet.sensesOf(base).some(({ part }) => parts.includes(part)))
      .map(({ base }) => base);
  // Subtitles drop apostrophes, so HES and SHES seem to be in use.
  const isContraction = (word: string) =>
    wordNet.sensesOf(word).length === 0 && /^(s?he|who|that|what|there|here|how|where)s$/.test(word);
  // They also have the plurals of sounds and short words, such as MAS and HOS.
  const isScrap = (word: string) =>
    /^..s$/.test(word) &&
    wordNet.sensesOf(word).length === 0 &&
    levelOf(word) > 10 &&
    !OWN_MEANINGS.has(word);
  const inUse = new Set(
    words.filter((word) => isInUse(word, sources) && !isContraction(word) && !isScrap(word)),
  );
  const isSeen = (word: string) =>
    spoken.get(word)?.capital === false || (Number.isFinite(writtenRank(word)) && !sources.isAlsoName(word));
  const forms = words.filter(
    (word) =>
      levelOf(word) <= FORM_LEVEL &&
      !isScrap(word) &&
      isSeen(word) &&
      basesOf(word).some((base) => inUse.has(base)),
  );
  // ROBIN is mostly a name, and ROBINS is not.
  const bases = [...inUse]
    .filter((word) => spoken.get(word)?.capital === false && wordNet.sensesOf(word).length === 0)
    .flatMap((word) => basesOf(word).slice(0, 1))
    .filter((base) => levelOf(base) <= FAMILIAR_LEVEL);
  return new Set([...inUse, ...forms, ...bases]);
}
