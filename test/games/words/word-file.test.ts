import { expect, test } from "vitest";
import { readWordFile } from "#games/words/dictionary/word-file.ts";
import { english } from "#messages/english.ts";

const WORDS = ["hail", "sleet"];

test.each([
  ["nothing else", "hail\nsleet", "Every entry"],
  ["one line", "hail sleet", "Every entry"],
  ["ragged commas", "hail, sleet,\nhail", "Every entry"],
  ["comments", "# Weather\nhail\n// more\nsleet", "Every entry"],
  ["counts", "hail 31\nsleet 7", "first word"],
  ["counts first", "     31 hail\n      7 sleet", "first word"],
  ["counts under a heading", "item count\nhail 31\nsleet 7", "after the heading"],
  ["numbers", "1. hail\n2) sleet", "first word"],
  ["bullets", "- hail\n• sleet", "first word"],
  ["definitions", "HAIL frozen drops [n -S]\nSLEET to snow, esp, wetly [v -ED, -S]", "first word"],
  ["a comma in every definition", "HAIL ice, falling\nSLEET to snow, wetly (v)", "first word"],
  ["definitions under a title", "Club words (2026)\n\nHAIL ice [n]\nSLEET wet snow [n]", "after the heading"],
  ["colons", "hail: ice\nsleet: wet snow", "first word"],
  ["tabbed definitions", "HAIL\tice, falling\nSLEET\twet snow", "column 1."],
  [
    "columns under headings",
    "lemma,pos,freq\nhail,noun,31\nsleet,verb,7",
    "column 1, under the heading “lemma”",
  ],
  ["columns with no headings", "hail,noun,31\nsleet,verb,7", "column 1."],
  ["headings in German", "Rang;Wort\n1;hail\n2;sleet", "column 2, under the heading “Wort”"],
  ["a heading for the second column", ",word,french\n0,hail,grele\n1,sleet,gresil", "column 2"],
  ["quoted commas", '"hail","ice, falling"\n"sleet","wet, cold, ""nasty"""', "column 1."],
  ["a spelling checker's flags", "3\nhail/SM\nsleet/SDG\nPerth", "1 name with a capital is left out"],
  ["JSON", '["hail",\n"sleet"]', "Every entry"],
  ["JSON with a comment and a last comma", '// Weather\n["hail", "sleet",]', "Every entry"],
  ["JSON in a fence", '```json\n["hail", "sleet"]\n```', "Every entry"],
  ["a title over meanings", "Club words,\n,\nword,notes\nhail,ice balls\nsleet,wet snow", "column 1"],
  ["a row that groups the headings", "Values,\nword,meaning\nhail,ice balls\nsleet,wet snow", "column 1"],
  ["Excel's first line", "sep=;\nword;notes\nhail;ice balls\nsleet;wet snow", "column 1"],
  ["meanings first", "meaning,word\nice balls,hail\nwet snow,sleet", "column 2"],
  ["a cell of two lines", 'word,meaning\nhail,"ice\nfalling"\nsleet,wet snow', "column 1"],
  ["a count that is not known", "word,count\nhail,n/a\nsleet,7", "column 1"],
  ["a count in wide digits", "word,count\nhail,３１\nsleet,7", "column 1"],
  ["JSON keys", '{"hail": 1, "sleet": 1}', "Every entry"],
  ["UTF-16 and CRLF", Buffer.from("\ufeffword\tn\r\nhail\t3\r\nsleet\t7\r\n", "utf16le"), "column 1"],
])("a list with %s gives its headwords, and says how", (_, input, how) => {
  const { readings, ambiguous } = readWordFile(input);
  expect([readings[0].list.words, readings[0].list.examples, ambiguous]).toEqual([WORDS, [], false]);
  expect(english(readings[0].how)).toContain(how);
});

test.each([
  ["hail,snow\nsleet,fog", { all: ["fog", "hail", "sleet", "snow"], 1: WORDS, 2: ["fog", "snow"] }],
  ["hail snow\nsleet fog", { "first-word": WORDS, all: ["fog", "hail", "sleet", "snow"] }],
  ["Club words\nword\nhail\nsleet", { "after-heading": WORDS, all: [...WORDS, "word"] }],
  ["word\nhail\nsleet", { "after-heading": WORDS, all: [...WORDS, "word"] }],
])("%j could be read in several ways, and each is offered", (input, ways) => {
  const { readings, ambiguous } = readWordFile(input);
  expect([ambiguous, Object.fromEntries(readings.map(({ id, list }) => [id, list.words]))]).toEqual([
    true,
    ways,
  ]);
});

test.each([
  ["word,count\nhail,31\nsleet,7\nTotal,38", "Total"],
  ["Word;Count\nHail;1.200\nSleet;7\nSumme;1.207", "Summe"],
  ["hail\t0,5\nsleet\t0,25\ntotal\t0,75", "total"],
  ["word,meaning\nhail,ice balls\nsleet,wet snow\nTotal,2", "Total"],
  ["31 hail\n7 sleet\n38 total", "total"],
  ["word,count\ntext,times\nhail,31\nsleet,7", "text"],
  ["word,count\nhail,31\nWord,Count\nsleet,7", "Word"],
])("%j has a row that is not an entry, which is left out and named", (input, label) => {
  const [{ list, leftOut }] = readWordFile(input).readings;
  expect([list.words, english(leftOut)]).toEqual([
    WORDS,
    `1 row is left out as a heading or a total: “${label}”.`,
  ]);
});

test.each([
  ["word,count\nhail,31\nsleet,7\ntotal,5", "total"],
  ["word,count\nhail,31\ntotal,31\nsleet,7", "total"],
  ["hail\nsleet\nTotal", "total"],
  ["hail,31\nword,\nsleet,7", "word"],
  ["hail,ice balls\nterm,a period\nsleet,wet snow", "term"],
])("%j has a word that only looks like a label, and keeps it", (input, word) => {
  expect(readWordFile(input).readings[0].list.words).toEqual([...WORDS, word]);
});

test("headings with nothing under them have no words, and nor has a workbook", () => {
  expect(readWordFile("word,count\n").readings[0].list.words).toEqual([]);
  const [{ list, how }] = readWordFile(Buffer.from("PK\x03\x04\nsheet\nstyles")).readings;
  expect([list.words, english(how)]).toEqual([[], "It is not plain text. Save it as CSV or as text."]);
});

test("a phrase in a plain list is reported, not cut short", () => {
  const [{ list }] = readWordFile("hail\nice cream\nsleet").readings;
  expect([list.words, list.examples]).toEqual([WORDS, ["ice cream"]]);
});
