/** Parlour's own changes to a language's published lists. They are model-labelled, and an operator can overrule any. */
export interface Edits {
  /** Ordinary words that the lists lack, or that the rules take for names or abbreviations, as they are written. */
  added: string[];
  /** The rest are matched against words as the dice spell them. These are names and abbreviations. */
  notWords: RegExp;
  /** Words with no use but as a slur. One with an innocent sense as well is in `rude`. */
  slurs: RegExp;
  /** Swearing, and words that can wound. */
  rude: RegExp;
  /** Words that owe their count to a name, an abbreviation or another language. */
  uncommon: RegExp;
  /** Not patterns: everyday words that the rules take to owe their count to one of those, as they are written but in lower case. */
  common: string[];
}

export const list = (text: string): string[] => text.trim().split(/\s+/);

/** Matches a whole word that fits any of these patterns. */
export const anyOf = (patterns: string): RegExp => new RegExp(`^(?:${list(patterns).join("|")})$`);
