import type { Language } from "#games/contract/languages.ts";
import type { Size } from "./board.ts";

export interface Options {
  /** English if left out. */
  language?: Language | undefined;
  size: Size;
  minLength: 3 | 4;
  /** 0 for untimed. */
  seconds: number;
  pace: "async" | "live";
  cancelDuplicates: boolean;
  /** A word that nobody else found counts double. */
  uniqueBonus: boolean;
  /** How many rounds a party has, or 0 for no party. */
  rounds: number;
  containedWords: boolean;
  lookUp: boolean;
  showWords: boolean;
  minPoints: number;
  /** Its letters, as `readBoard` gives them. */
  board?: string | undefined;
  addWords: string[];
  removeWords: string[];
  daily: boolean;
}

export const DEFAULTS: Options = {
  size: 4,
  minLength: 3,
  seconds: 180,
  pace: "async",
  cancelDuplicates: true,
  uniqueBonus: false,
  rounds: 0,
  containedWords: true,
  lookUp: true,
  showWords: true,
  minPoints: 0,
  addWords: [],
  removeWords: [],
  daily: false,
};

export const SECONDS = { least: 5, most: 1800 };
export const HIGHEST_MIN_POINTS: Record<Size, number> = { 4: 1500, 5: 3000 };
export const MOST_HOUSE_WORDS = 200;
export const MOST_ROUNDS = 20;
