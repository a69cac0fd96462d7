import { z } from "zod";
import { because } from "#lib/parse.ts";
import { isDecent } from "./decency.ts";

const MOST_CHARACTERS = 24;
/** Room for a few marks on each character, but not for towers of them. */
const CODE_UNITS_EACH = 6;
/** Controls, line breaks, halves of surrogate pairs, and whatever changes the direction of text. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{M}\p{Z}\u2800]/gu;

const graphemes = new Intl.Segmenter();
const fits = (name: string, most: number) =>
  name.length <= most * CODE_UNITS_EACH && [...graphemes.segment(name)].length <= most;

/** A name of up to so many characters. */
export const nameWithin = (most: number) =>
  z
    .string()
    .overwrite((text) =>
      text
        .normalize("NFC")
        .trim()
        .replace(/\p{Zs}+/gu, " "),
    )
    .refine((text) => !FORBIDDEN.test(text), because("account.name-characters"))
    .refine((text) => text.replace(INVISIBLE, "") !== "", because("account.name-empty"))
    .refine((text) => fits(text, most), because("account.name-too-long", { most }))
    .refine(
      (text) => text.length > most * CODE_UNITS_EACH || isDecent(text),
      because("account.name-indecent"),
    )
    .describe(`1 to ${most} characters in any script. It is trimmed and normalised.`);

export const name = nameWithin(MOST_CHARACTERS);

export const player = z.object({ id: z.string(), name: z.string() }).meta({ id: "Player" });
export type Player = z.infer<typeof player>;

/** A player, as signed in on one device. */
export interface Identity extends Player {
  deviceId: string;
}

export const deviceLink = z.object({ code: z.string(), url: z.string(), expiresAt: z.number() });
export type DeviceLink = z.infer<typeof deviceLink>;

export const deviceList = z.object({
  devices: z.array(
    z.object({
      id: z.string(),
      label: z.string(),
      createdAt: z.number(),
      seenAt: z.number().describe("When it was last used, to within a day."),
      current: z.boolean(),
    }),
  ),
  hasRecoveryCode: z.boolean(),
});
export type DeviceList = z.infer<typeof deviceList>;
