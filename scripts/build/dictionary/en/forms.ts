export type Part = "noun" | "verb" | "adjective" | "adverb";

/** Each word, then its forms that follow no rule. */
const VERBS = `
  arise arose arisen, awake awoke awoken, be are was were been, bear bore borne, bid bade, forbid forbade, forsake forsook, beat beaten, become became,
  begin began begun, bend bent, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
  bring brought, build built, buy bought, catch caught, choose chose chosen, cling clung, come came, creep crept,
  deal dealt, die dying, dig dug, do did does done, draw drew drawn, dream dreamt, drink drank, drive drove driven,
  dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, flee fled, fling flung,
  fly flew flown, forget forgot, freeze froze frozen, get got gotten, give gave given, go goes went gone,
  grow grew grown, hang hung, have has had, hear heard, hew hewn, hide hid hidden, hold held, keep kept, kneel knelt,
  know knew known, lay laid, lead led, lean leant, leap leapt, learn learnt, lend lent, lie lain lying, light lit, lose lost,
  make made, mean meant, meet met, mow mown, pay paid, ride rode ridden, ring rang rung, rise risen, run ran,
  saw sawn, say said, see seen, seek sought, sell sold, send sent, sew sewn, shake shook shaken, shine shone,
  shoe shod, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slay slew slain, sleep slept,
  slide slid, sling slung, smite smote, sow sown, speak spoke spoken, speed sped, spend spent, spill spilt, spin spun,
  spit spat, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk,
  stride strode, strew strewn, strike struck, swear swore sworn, sweep swept, swim swam swum, swing swung, take took taken,
  teach taught, tear tore torn, tell told, throw threw thrown, tie tying, tread trod, wake woke woken, wear wore worn,
  weave wove woven, weep wept, win won, wring wrung, write wrote written`;
const NOUNS = `child children, foot feet, goose geese, louse lice, man men, mouse mice, ovum ova, ox oxen, tooth teeth`;

export interface Base {
  base: string;
  parts: Part[];
}

const formsIn = (groups: string, part: Part) =>
  groups.split(",").flatMap((group) => {
    const [base = "", ...forms] = group.trim().split(/\s+/);
    return forms.map((form): [string, Base] => [form, { base, parts: [part] }]);
  });

const verbForms = formsIn(VERBS, "verb");
const prefixed = "be for fore mis out over re un under up way with"
  .split(" ")
  .flatMap((prefix) =>
    verbForms.map(([form, { base, parts }]): [string, Base] => [
      prefix + form,
      { base: prefix + base, parts },
    ]),
  );

/** Some of those with a prefix are no words, and come to nothing. */
export const IRREGULAR_BASES = new Map([...prefixed, ...verbForms, ...formsIn(NOUNS, "noun")]);

/** An ending, what takes its place, and the parts of speech that can have it. The likelier reading is first. */
type Ending = [ending: RegExp, stem: string, parts: Part[]];

const INFLECTIONS: Ending[] = [
  [/(?<=..)ies$/, "y", ["noun", "verb"]],
  [/(?<![sxz]|tch|sh)s$/, "", ["noun", "verb"]],
  [/(?<=[sxzho])es$/, "", ["noun", "verb"]],
  [/([sz])\1es$/, "$1", ["noun", "verb"]],
  [/ves$/, "f", ["noun"]],
  [/ves$/, "fe", ["noun"]],
  [/men$/, "man", ["noun"]],
  [/(?<=.)children$/, "child", ["noun"]],
  [/(?<=.)people$/, "person", ["noun"]],
  [/(?<=..)ied$/, "y", ["verb"]],
  [/(ed|ing)$/, "e", ["verb"]],
  [/(ed|ing)$/, "", ["verb"]],
  [/(.)\1(ed|ing)$/, "$1", ["verb"]],
  [/ck(ed|ing)$/, "c", ["verb"]],
  [/i(er|est)$/, "y", ["adjective"]],
  [/(er|est)$/, "e", ["adjective"]],
  [/(er|est)$/, "", ["adjective"]],
  [/(.)\1(er|est)$/, "$1", ["adjective"]],
];

const LEARNED_PLURALS: Ending[] = [
  [/ae$/, "a", ["noun"]],
  [/i$/, "us", ["noun"]],
  [/a$/, "um", ["noun"]],
  [/(?<=...)a$/, "on", ["noun"]],
  [/ses$/, "sis", ["noun"]],
  [/ices$/, "ex", ["noun"]],
  [/ices$/, "ix", ["noun"]],
];

const ANY: Part[] = ["noun", "verb", "adjective", "adverb"];

const SUFFIXES: Ending[] = [
  [/i(ly|ness|ful|less)$/, "y", ["adjective", "noun"]],
  [/(ly|ness)$/, "", ["adjective", "noun", "verb"]],
  [/bly$/, "ble", ["adjective"]],
  [/bility$/, "ble", ["adjective"]],
  [/ical(ly)?$/, "ic", ["adjective", "noun"]],
  [/(er|or|ee|able|ible|ation|ive)$/, "e", ["verb"]],
  [/(er|or|ee|able|ment|ation|ive)$/, "", ["verb"]],
  [/(.)\1(er|able)$/, "$1", ["verb"]],
  [/i(er|able|cation)$/, "y", ["verb"]],
  [/(?<=[st])ion$/, "e", ["verb"]],
  [/(?<=[st])ion$/, "", ["verb"]],
  [/(less|like|ful|hood|ship|dom|wise|ward|some|let|ery|ess)$/, "", ["noun", "adjective"]],
  [/(ish|is[mt]|i[sz]e|ity|ic|al|ous|ed|y)$/, "", ["noun", "adjective"]],
  [/(ish|is[mt]|i[sz]e|ity|ic|al|ous|ed|y)$/, "e", ["noun", "adjective"]],
  [/(.)\1(ish|ed|y)$/, "$1", ["noun", "adjective"]],
  [/(?<=....)(is[mt]|i[sz]e|ic|ical|ous)$/, "y", ["noun"]],
  [/istic$/, "ist", ["noun"]],
  [/ist$/, "ism", ["noun"]],
  [/(?<=[ae]n)c[ey]$/, "t", ["adjective"]],
];

const PREFIXES =
  `counter electro pseudo hyper inter intra micro multi photo super trans ultra under anti auto fore mini
  over post semi bio dis mid mis non out pre sub un re up`.split(/\s+/);
/** A shorter one is too often chance, as LIC is in RELIC. */
const SHORTEST_ROOT = 4;

const basesBy = (endings: Ending[], word: string): Base[] =>
  endings
    .filter(([ending]) => ending.test(word))
    .map(([ending, stem, parts]) => ({ base: word.replace(ending, stem), parts }));

/** The words of which this one could be a regular plural, tense or degree. */
export const inflectedFrom = (word: string): Base[] => basesBy(INFLECTIONS, word);

/** The same for a Latin or Greek plural. */
export const pluralOf = (word: string): Base[] => basesBy(LEARNED_PLURALS, word);

/** The words from which this one could be made by a suffix or a prefix. */
export const derivedFrom = (word: string): Base[] => [
  ...basesBy(SUFFIXES, word).filter(
    ({ base }) => base.length >= SHORTEST_ROOT || /(ly|ness|less|like|er)$/.test(word),
  ),
  ...PREFIXES.filter((prefix) => word.startsWith(prefix) && word.length - prefix.length >= SHORTEST_ROOT).map(
    (prefix) => ({ base: word.slice(prefix.length), parts: ANY }),
  ),
];

/** Each way to cut it into two words that are both long enough to be no accident. */
export const halvesOf = (word: string): [string, string][] =>
  Array.from({ length: Math.max(0, word.length - 2 * SHORTEST_ROOT + 1) }, (_, i) => [
    word.slice(0, SHORTEST_ROOT + i),
    word.slice(SHORTEST_ROOT + i),
  ]);
