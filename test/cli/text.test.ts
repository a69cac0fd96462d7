// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { faultsInMessage, findCatalogueFaults } from "../../scripts/lint/catalogues.ts";
import { faultsInSource } from "../../scripts/lint/text.ts";

test.each([
  ["const a = () => <p>Hello</p>;", "outside the catalogue"],
  ['const a = () => <p>{won ? t`Won` : "Lost"}</p>;', "outside the catalogue"],
  ['const a = () => <img alt="A board" />;', "outside the catalogue"],
  ["const a = () => <a aria-label={`Watch ${name}`} />;", "outside the catalogue"],
  ['const a = () => toast("Saved");', "outside the catalogue"],
])("%s is refused", (source, fault) => {
  expect(faultsInSource("a.tsx", source)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  'const a = () => <p class="soft" title={t`Hint`}>{t`Hello`} · {count}</p>;',
  'const a = () => <Trans>See <a href="/how">the rules</a></Trans>;',
  'const a = () => <img alt="" />;',
  "const a = msg`Play`;",
])("%s is allowed", (source) => expect(faultsInSource("a.tsx", source)).toEqual([]));

test("a message must be valid ICU, with every placeholder named", () => {
  expect(faultsInMessage("{count, plural, one {# game}")).toEqual([expect.stringContaining("not valid ICU")]);
  for (const text of [
    "Watch {0}",
    "Lost one {0}",
    "{0, plural, other {# games}}",
    "{n, plural, other {# by {0}}}",
  ])
    expect(faultsInMessage(text), text).toEqual([expect.stringContaining("no name")]);
  expect(faultsInMessage("{count, plural, one {1} other {# by {name}}}")).toEqual([]);
});

const ENGLISH =
  "<0>{name}</0> has {n, plural, one {# ball} other {# balls}} {side, select, left {here} other {there}}";
const POLISH =
  "{side, select, left {tu} other {tam}} <0>{name}</0> ma {n, plural, one {# bilę} few {# bile} other {# bil}}";

async function faultsWith(translation) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-catalogues-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, text) =>
    writeFileSync(join(folder, name), `msgid ""\nmsgstr ""\n\nmsgid "${ENGLISH}"\nmsgstr "${text}"\n`);
  write("en.po", ENGLISH);
  write("pl.po", translation);
  return findCatalogueFaults(["en", "pl"], folder);
}

test("a translation may reorder its parts and have plural forms of its own", async () => {
  expect(await faultsWith(POLISH)).toEqual([]);
});

test.each([
  ["is missing", "", "is not translated"],
  ["is not ICU", POLISH.slice(0, -1), "not valid ICU"],
  ["drops a placeholder", POLISH.replace("{name}", "on"), "lacks {name}"],
  ["invents a placeholder", `${POLISH} {imie}`, "has {imie}"],
  ["drops a tag", POLISH.replace("</0>", ""), "lacks </0>"],
  ["swaps its tags", POLISH.replace("<0>{name}</0>", "</0>{name}<0>"), "out of order"],
  ["translates a case's name", POLISH.replace("left", "lewo"), "lacks {side, select, left, other}"],
  ["has no form for other numbers", POLISH.replace(" other {# bil}", ""), "other"],
])("lint fails on a translation that %s", async (_, translation, fault) => {
  const [first] = await faultsWith(translation);
  expect(first).toMatch(/^pl\.po: /);
  expect(first).toContain(fault);
});
