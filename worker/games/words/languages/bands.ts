import type { Language } from "#games/contract/languages.ts";
import type { Size } from "../board.ts";

/** The least and most points on a board, and the least and most common words. */
export type Band = [number, number, number, number];

/**
 * How rich a ranked board is, by size and minimum length: roughly the 58th to the 78th percentile of fair rolls.
 * Points come mostly from rare words, and scores from common ones, so both are bounded.
 */
export const BANDS: Record<Language, Record<Size, Record<3 | 4, Band>>> = {
  en: {
    4: { 3: [170, 230, 42, 56], 4: [120, 175, 25, 35] },
    5: { 3: [610, 800, 118, 148], 4: [510, 690, 82, 105] },
  },
  es: {
    4: { 3: [330, 520, 52, 71], 4: [300, 480, 38, 53] },
    5: { 3: [1150, 1710, 118, 149], 4: [1090, 1650, 93, 121] },
  },
  fr: {
    4: { 3: [260, 390, 56, 73], 4: [240, 360, 39, 55] },
    5: { 3: [770, 1090, 116, 146], 4: [720, 1050, 90, 113] },
  },
  de: {
    4: { 3: [130, 200, 36, 49], 4: [110, 180, 25, 36] },
    5: { 3: [420, 630, 78, 98], 4: [400, 600, 59, 78] },
  },
};
