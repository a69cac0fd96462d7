// A position and its shot, as a file or as the end of a link. Neither is trusted.

import {
  type Ball,
  COLOURS,
  colourOf,
  MOST_BALLS,
  NUMBERED_VARIANTS,
  type Variant,
} from "#games/pool/balls.ts";
import { MOST_ELEVATION, MOST_OFFSET, MOST_POWER, type Stroke } from "#games/pool/physics/cue.ts";
import { length, TURN } from "#games/pool/physics/maths.ts";
import { ok, type Refusal, type Refused, type Result } from "#lib/result.ts";
import type { PoolRules } from "../rules.ts";

export interface Layout {
  balls: Ball[];
  stroke?: Stroke;
  variant?: Variant;
}

export type SetUp = Layout & { stroke: Stroke };

/** `number` counts balls from 1. */
export type Problem =
  | { kind: "too-large" | "empty" | "other-format" | "no-balls" | "too-much-spin" | "unknown-variant" }
  | { kind: "other-variant"; variant: Variant }
  | { kind: "not-json"; detail: string }
  | { kind: "too-many-balls"; count: number }
  | { kind: "no-colour" | "no-number" | "no-place"; number: number }
  | { kind: "out-of-range"; part: keyof Stroke; low: number; high: number }
  | { kind: "refused"; refusal: Refusal };

const FORMAT = "parlour-pool-position";
export const MOST_BYTES = 64 * 1024;

/** In the order that a link has them. */
const RANGES: [keyof Stroke, number, number][] = [
  ["angle", 0, TURN - 1],
  ["power", 1, MOST_POWER],
  ["side", -MOST_OFFSET, MOST_OFFSET],
  ["height", -MOST_OFFSET, MOST_OFFSET],
  ["elevation", 0, MOST_ELEVATION],
];

const fail = (error: Problem): Refused<Problem> => ({ ok: false, error });
const fieldsOf = (value: unknown): Record<string, unknown> => (typeof value === "object" ? { ...value } : {});
const isNumber = (value: unknown): value is number => Number.isFinite(value);

function readBalls(list: unknown, rules: PoolRules, variant: Variant): Result<Ball[], Problem> {
  if (!Array.isArray(list)) return fail({ kind: "no-balls" });
  if (list.length > MOST_BALLS) return fail({ kind: "too-many-balls", count: list.length });
  const balls: Ball[] = [];
  for (const item of list) {
    const { colour: written, number, x, y } = fieldsOf(item);
    const named = typeof written === "string" ? written.trim().toLowerCase() : written;
    const isNumbered = isNumber(number) && Number.isInteger(number) && number > 0;
    if (variant && named !== "white" && !isNumbered)
      return fail({ kind: "no-number", number: balls.length + 1 });
    const colour =
      variant && isNumbered && named === undefined ? colourOf(number) : COLOURS.find((one) => one === named);
    if (!colour) return fail({ kind: "no-colour", number: balls.length + 1 });
    if (!isNumber(x) || !isNumber(y)) return fail({ kind: "no-place", number: balls.length + 1 });
    balls.push({ colour, ...(variant && isNumbered && { number }), x, y });
  }
  const checked = rules.checkPosition(balls, variant);
  return checked.ok ? checked : fail({ kind: "refused", refusal: checked.error });
}

function readStroke(shot: unknown): Result<Stroke, Problem> {
  const fields: Record<string, unknown> = { side: 0, height: 0, elevation: 0, ...fieldsOf(shot) };
  const stroke = {} as Stroke;
  for (const [part, low, high] of RANGES) {
    const value = fields[part];
    if (!isNumber(value) || !Number.isInteger(value) || value < low || value > high) {
      return fail({ kind: "out-of-range", part, low, high });
    }
    stroke[part] = value;
  }
  if (length(stroke.side, stroke.height) <= MOST_OFFSET) return ok(stroke);
  return fail({ kind: "too-much-spin" });
}

function readLayout(value: unknown, rules: PoolRules): Result<Layout, Problem> {
  const { format = FORMAT, variant: named, balls: list, shot } = fieldsOf(value);
  if (format !== FORMAT) return fail({ kind: "other-format" });
  const variant = NUMBERED_VARIANTS.find((one) => one === named);
  if (!variant && (named ?? "english") !== "english") return fail({ kind: "unknown-variant" });
  const balls = readBalls(list, rules, variant);
  if (!balls.ok) return balls;
  const position = { balls: balls.value, ...(variant && { variant }) };
  if (shot === undefined || shot === null) return ok(position);
  const stroke = readStroke(shot);
  return stroke.ok ? ok({ ...position, stroke: stroke.value }) : stroke;
}

export const toFile = ({ balls, stroke, variant }: Layout): string =>
  `${JSON.stringify({ format: FORMAT, variant, balls, shot: stroke }, null, 2)}\n`;

/** Takes UTF-8 or UTF-16, with or without a byte-order mark. `wanted` is the game on the table. */
export function fromFile(bytes: Uint8Array, rules: PoolRules, wanted?: Variant): Result<Layout, Problem> {
  if (bytes.length > MOST_BYTES) return fail({ kind: "too-large" });
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.trim() === "") return fail({ kind: "empty" });
  try {
    const layout = readLayout(JSON.parse(text), rules);
    if (!layout.ok || layout.value.variant === wanted) return layout;
    return fail({ kind: "other-variant", variant: layout.value.variant });
  } catch (error) {
    return fail({ kind: "not-json", detail: (error as SyntaxError).message });
  }
}

/**
 * Such as `w_300_457.2~r_900_400~0_200_0_0_3`: every digit of each ball's place, and then the stroke.
 * An American game's begins with its variant, and has numbers in place of initials.
 */
export const toFragment = ({ balls, stroke, variant }: SetUp): string =>
  [
    ...(variant ? [[variant]] : []),
    ...balls.map(({ colour, number, x, y }) => [number ?? colour[0], x, y]),
    RANGES.map(([part]) => stroke[part]),
  ]
    .map((fields) => fields.join("_"))
    .join("~");

export function fromFragment(fragment: string, rules: PoolRules): Result<Layout, Problem> {
  const number = (text = "") => (text === "" ? Number.NaN : Number(text));
  const parts = fragment.split(/~|%7e/i).map((part) => part.split("_"));
  const numbers = parts.pop() ?? [];
  const variant = NUMBERED_VARIANTS.find((one) => one === parts[0]?.[0]);
  return readLayout(
    {
      variant,
      balls: parts.slice(variant ? 1 : 0).map(([initial, x, y]) => ({
        colour: COLOURS.find((colour) => colour[0] === initial),
        number: number(initial),
        x: number(x),
        y: number(y),
      })),
      shot: Object.fromEntries(RANGES.map(([part], i) => [part, number(numbers[i])])),
    },
    rules,
  );
}
