// Makes bad input from good. One field is spoilt at a time, so that the rest carries it as far in as it can go.
import * as fc from "fast-check";

/** How many values each field is given that have its type, and how many that need not. */
const [FITTING, JUNK] = [2, 1];

const NASTY = [
  "",
  " ",
  "\u0000",
  "\ud800",
  "__proto__",
  "constructor",
  "' OR 1=1 --",
  "%",
  "../..",
  "x".repeat(3000),
  "😀",
  "-1",
  "1e309",
  "NaN",
];

const junk = fc.oneof(
  fc.constantFrom(...NASTY, null, true, -1, 0.5, 2 ** 53, 1e308, [], {}, [[]]),
  fc.jsonValue({ maxDepth: 2 }),
);

/** What a JSON Schema offers to choose from. `resolve` gives the schema that a reference names. */
function branchesOf(schema, resolve) {
  if (schema?.$ref) return branchesOf(resolve(schema.$ref), resolve);
  return (schema?.anyOf ?? schema?.oneOf)?.flatMap((one) => branchesOf(one, resolve)) ?? [schema || {}];
}

/** Values that get past a schema, or nearly: its extremes, awkward text, and sometimes junk within. */
function fitting(schema, resolve) {
  const inner = (part) =>
    fc.oneof(
      ...branchesOf(part, resolve).map((one) => ({ arbitrary: fitting(one, resolve), weight: 9 })),
      junk,
    );
  if (schema.enum || "const" in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, part]) => [name, inner(part)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  const [type] = [schema.type].flat();
  if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(inner));
  if (type === "array") return fc.array(inner(schema.items), { maxLength: 5 });
  if (type === "boolean") return fc.boolean();
  if (type === "string") return fc.oneof(fc.constantFrom(...NASTY), fc.string({ unit: "binary" }));
  if (type !== "integer" && type !== "number") return junk;
  const { minimum = -Number.MAX_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = schema;
  return fc.oneof(fc.constantFrom(minimum, maximum), fc.integer({ min: -1, max: 30 }));
}

const isOfKind = (value) => (branch) =>
  Object.entries(branch.properties ?? {}).every(([name, field]) => {
    const choices = field.enum ?? ("const" in field && [field.const]);
    return !choices || !branch.required?.includes(name) || choices.includes(value[name]);
  });

/** Each place in a good value, and each optional field that its schema has and it leaves out. */
function* placesIn(value, schema, resolve, path) {
  const branches = branchesOf(schema, resolve);
  yield { path, branches };
  if (typeof value !== "object" || value === null) return;
  const { properties = {}, prefixItems, items } = branches.find(isOfKind(value)) ?? {};
  for (const key of Object.keys({ ...properties, ...value }))
    yield* placesIn(value[key], properties[key] ?? prefixItems?.[key] ?? items, resolve, [...path, key]);
}

/**
 * The ways to spoil a good value, each as a path and what to put there. `undefined` leaves the field out.
 * They follow from the name alone, so a failure is repeated by running its test again.
 */
export async function spoilings(name, good, schema, resolve) {
  const all = [];
  for (const { path, branches } of placesIn(good, schema, resolve, [])) {
    const seed = [...`${name} ${path}`].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
    const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { numRuns, seed });
    const values = [undefined, ...(await sample(junk, JUNK))];
    for (const branch of branches) values.push(...(await sample(fitting(branch, resolve), FITTING)));
    const present = JSON.stringify(path.reduce((part, key) => part?.[key], good));
    const distinct = new Map(values.map((value) => [JSON.stringify(value), value]));
    for (const [text, value] of distinct) if (text !== present) all.push({ path, value });
  }
  return all;
}

/** A copy of the good value, spoilt in one way. */
export function spoil(good, { path: [key, ...rest], value }) {
  if (key === undefined) return value;
  return Object.assign(structuredClone(good), { [key]: spoil(good[key], { path: rest, value }) });
}
