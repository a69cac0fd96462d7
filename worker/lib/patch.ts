// The difference between two JSON values. RFC 6902 repeats a whole path for each change, and a crowd has dozens.

/** `[value]` replaces and `[]` removes. An object patches each field that it names: of a list, indexes and `length`. */
export type Patch = [unknown] | [] | { [key: string]: Patch };

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Undefined if they are the same. */
function differenceOf(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!hasFields(before) || !hasFields(after) || Array.isArray(before) !== Array.isArray(after))
    return [after];
  const patch: Record<string, Patch> = {};
  const removed = Array.isArray(after) ? ["length"] : Object.keys(before).filter((key) => !(key in after));
  for (const key of [...Object.keys(after), ...removed]) {
    const change = differenceOf(before[key], after[key]);
    if (change) patch[key] = change;
  }
  return Object.keys(patch).length > 0 ? patch : undefined;
}

export const makePatch = (before: object, after: object): Patch => differenceOf(before, after) ?? {};

/** Leaves `before` as it was. */
export function applyPatch<T>(before: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Fields;
  for (const [key, change] of Object.entries(patch)) {
    const value = applyPatch(after[key], change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after as T;
}
