// Which words are in the dictionary.
import { flawOf } from "#games/words/dictionary/word-list.ts";
import { ADDED, SLURS } from "./edits.ts";
import { type Base, derivedFrom, halvesOf, inflectedFrom } from "./forms.ts";
import type { Sources } from "./sources.ts";

/** Above this level SCOWL has abbreviations, and pieces of foreign phrases. */
const CHECKED_LEVEL = 60;
const FAMILIAR_LEVEL = 35;
/** A term of two words is also one word if Wikipedia's writers close it up this often. */
const CLOSED_UP_RANK = 60_000;

const ROMAN_NUMERAL = /^c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const SYLLABLE = /^([bcdfgp][lr]?|[cstw]h|[hjklmnrstvwz])[aeiou][bdgmnpvxz]$/;

function isAbbreviation(word: string, { wordNet, spellings }: Sources): boolean {
  const senses = wordNet.sensesOf(word);
  const isSymbol = word.length < 5 && senses.length > 0 && senses.every(({ isQuantity }) => isQuantity);
  return isSymbol || !/[aeiouy]/.test(word) || ROMAN_NUMERAL.test(word) || spellings.has(word.toUpperCase());
}

/** A game list makes a plural of every word of two letters, such as IOS, and a word of some letters with no vowel. */
function isOnlyForGames(word: string, { spoken, levelOf, spellings }: Sources): boolean {
  const isSaid = spoken.get(word)?.capital === false;
  const isSuspect = /^..s$/.test(word) || !/[aeiouyw]/.test(word);
  return isSuspect && !isSaid && levelOf(word) > CHECKED_LEVEL && !spellings.has(word);
}

/** SCOWL adds an S to some words that take none, or that take ES: MYS, SCOTCHS. */
const isFalsePlural = (word: string, { gameList, levelOf }: Sources): boolean =>
  /^..s$|(tch|sh|x)s$/.test(word) && !gameList.has(word) && levelOf(word.slice(0, -1)) <= CHECKED_LEVEL;

/** A spelling checker's word needs some other sign that it is one. */
function isVouchedFor(word: string, known: Set<string>, sources: Sources): boolean {
  const { wordNet, spellings, levelOf, isAlsoName, spoken, writtenRank } = sources;
  if (isAbbreviation(word, sources)) return false;
  const isRoot = ({ base, parts }: Base) => {
    const senses = wordNet.sensesOf(base);
    const fits = senses.length === 0 || senses.some(({ part }) => parts.includes(part));
    return base.length > 2 && known.has(base) && fits;
  };
  if (inflectedFrom(word).some(isRoot)) return word.length > 4 || /s$/.test(word);
  if (isAlsoName(word)) return false;
  // A clipped word such as FAV is one syllable, and has a plural or a longer spelling.
  const isClipped = SYLLABLE.test(word) && (spellings.has(`${word}s`) || known.has(`${word}e`));
  if (word.length < 5) return isClipped && !Number.isFinite(levelOf(word));
  return (
    wordNet.sensesOf(word).length > 0 ||
    derivedFrom(word).some(isRoot) ||
    halvesOf(word).some((halves) => halves.every((half) => levelOf(half) <= FAMILIAR_LEVEL)) ||
    (word.length > 6 && (spoken.get(word)?.capital === false || Number.isFinite(writtenRank(word))))
  );
}

/** Terms such as BACKEND, with the plurals that are written too. */
function closedCompounds({ wordNet, writtenRank, isAlsoName, spoken }: Sources): string[] {
  return [...wordNet.compounds]
    .filter(
      ([word, [sense]]) => sense?.part === "noun" && word.length > 5 && writtenRank(word) < CLOSED_UP_RANK,
    )
    .filter(([word]) => !isAlsoName(word) && !spoken.get(word)?.capital)
    .flatMap(([word]) => (Number.isFinite(writtenRank(`${word}s`)) ? [word, `${word}s`] : [word]));
}

/** In alphabetical order. Names are left out by their capitals. */
export function acceptedWords(sources: Sources): string[] {
  const { gameList, levelled, levelOf, spellings } = sources;
  const isPlayable = (word: string) => !flawOf(word) && !SLURS.test(word);
  const checked = levelled.filter((word) => levelOf(word) <= CHECKED_LEVEL && /[aeiouy]/.test(word));
  const known = new Set(
    [...gameList, ...checked, ...closedCompounds(sources)]
      .filter((word) => !isOnlyForGames(word, sources) && !isFalsePlural(word, sources))
      .concat(ADDED)
      .filter(isPlayable),
  );
  const others = [...levelled, ...spellings].filter((word) => !known.has(word) && isPlayable(word));
  // The shortest first, so that UNMUTE is known before UNMUTED is judged.
  for (const word of others.sort((a, b) => a.length - b.length)) {
    if (!isFalsePlural(word, sources) && isVouchedFor(word, known, sources)) known.add(word);
  }
  return [...known].sort();
}
