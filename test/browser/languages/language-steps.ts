// Reading the interface in another language, or in a made-up one that no player is ever sent.
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { readCatalogue } from "../../../scripts/build/catalogues.ts";

const translators = new WeakMap();

/** What this page's reader sees in place of a plain English message. */
export const wordsOf = (page, english) => translators.get(page.context?.())?.(english) ?? english;

/** A visitor whose browser asks for this locale. */
export async function reader(visitor, locale, device = "phone", options = {}) {
  const page = await visitor(device, { locale, ...options });
  const texts = await readCatalogue(locale.split("-")[0]);
  translators.set(page.context(), (english) => texts[generateMessageId(english)]);
  return page;
}

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "áƀçđéƒĝĥíĵķłṁñóṗɋŕšţúṽŵẋýž";

/** No plain letter is left, so any that a page shows was not translated. Doubled vowels add about 35%. */
const stretch = (text) =>
  text.replace(/<\/?\w+\/?>|[a-z]/gi, (letter) => {
    if (letter.length > 1) return letter;
    const small = ACCENTED[PLAIN.indexOf(letter.toLowerCase())];
    return (letter < "a" ? small.toUpperCase() : small) + (/[aeiou]/i.test(letter) ? small : "");
  });

const stretchCompiled = (tokens) =>
  tokens.map((token) => {
    if (typeof token === "string") return stretch(token);
    const [name, kind, cases] = token;
    if (typeof cases !== "object") return token;
    const stretched = Object.entries(cases).map(([key, one]) => [
      key,
      Array.isArray(one) ? stretchCompiled(one) : one,
    ]);
    return [name, kind, Object.fromEntries(stretched)];
  });

/** The build writes each message as JSON, compiled or plain. The rest of a script has no double quotes. */
async function pseudoTranslator() {
  const pairs = Object.values(await readCatalogue("en")).flatMap((text) => {
    const compiled = compileMessageOrThrow(text);
    return [[compiled, stretchCompiled(compiled)], ...(text.includes("{") ? [] : [[text, stretch(text)]])];
  });
  const swaps = new Map(pairs.map((pair) => pair.map((one) => JSON.stringify(one))));
  const escaped = [...swaps.keys()].map((json) => json.replace(/[^\w\s]/g, "\\$&"));
  const pattern = new RegExp(escaped.join("|"), "g");
  return (script) => script.replace(pattern, (json) => swaps.get(json));
}

let translate: (script: string) => string;

/** A visitor who is given the English scripts with every message in the pseudo-language, in place of German. */
export async function pseudoReader(visitor, options) {
  translate ??= await pseudoTranslator();
  const page = await visitor("phone", { ...options, locale: "de" });
  await page.context().route("**/assets/de/*.js", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("/de/", "/") });
    await route.fulfill({ response, body: translate(await response.text()) });
  });
  translators.set(page.context(), stretch);
  return page;
}

/** Runs in the page. It lists what can be read or heard there in plain letters. */
export function findPlainWords() {
  const found = [document.title];
  const isInterface = (element) => !element.closest("[translate=no], body [lang], noscript, script, style");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    if (isInterface(texts.currentNode.parentElement)) found.push(texts.currentNode.data);
  for (const element of [...document.body.querySelectorAll("*")].filter(isInterface)) {
    for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "alt", "placeholder"])
      found.push(element.getAttribute(name) ?? "");
    for (const part of ["::before", "::after"])
      found.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
  }
  return [...new Set(found)].filter((text) => /[a-z]{2}/i.test(text));
}
