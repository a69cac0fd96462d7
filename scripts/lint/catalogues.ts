// Finds messages that are missing from a language, or that would not show properly.
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { LANGUAGE_CODES } from "#messages/languages.ts";
import { readCatalogue, type Texts } from "../build/catalogues.ts";

/** A compiled placeholder is its name, then perhaps its kind and the message for each of its cases. */
type Placeholder = Exclude<CompiledMessage[number], string>;

const casesOf = ([, , cases]: Placeholder): [string, CompiledMessage][] =>
  typeof cases === "object" ? Object.entries(cases ?? {}).filter(([, one]) => Array.isArray(one)) : [];

const placeholders = (message: CompiledMessage): Placeholder[] =>
  message.flatMap((token) =>
    typeof token === "string" ? [] : [token, ...casesOf(token).flatMap(([, one]) => placeholders(one))],
  );

/** A language has its own plural forms, but must keep a placeholder's kind and every case of a `select`. */
function describe(placeholder: Placeholder): string {
  const [name, kind] = placeholder;
  const cases = kind === "select" ? casesOf(placeholder).map(([one]) => one) : [];
  return `{${[name, ...(kind ? [kind] : []), ...cases.sort()].join(", ")}}`;
}

const partsOf = (text: string) =>
  new Set([
    ...placeholders(compileMessageOrThrow(text)).map(describe),
    ...(text.match(/<\/?\w+\/?>/g) ?? []),
  ]);

export function faultsInMessage(text: string): string[] {
  let found: Placeholder[];
  try {
    found = placeholders(compileMessageOrThrow(text));
  } catch {
    return [`"${text}" is not valid ICU.`];
  }
  if (found.some(([name]) => /^\d/.test(name)))
    return [`"${text}" has a placeholder with no name. Put its value in a variable.`];
  if (found.map(casesOf).some((cases) => cases.length > 0 && !cases.some(([one]) => one === "other")))
    return [`"${text}" has no case for "other".`];
  return /<\/\w+>/.test(text.replace(/<(\w+)>(.*?)<\/\1>/gs, "")) ? [`"${text}" has tags out of order.`] : [];
}

function faultsInTranslation(english: string, text: string | undefined): string[] {
  if (!text?.trim()) return [`"${english}" is not translated.`];
  const broken = faultsInMessage(text);
  if (broken.length > 0) return broken;
  const [wanted, given] = [partsOf(english), partsOf(text)];
  return [
    ...[...wanted].filter((part) => !given.has(part)).map((part) => `"${text}" lacks ${part}.`),
    ...[...given]
      .filter((part) => !wanted.has(part))
      .map((part) => `"${text}" has ${part}, unlike the English.`),
  ];
}

const faultsInLanguage = (english: Texts, texts: Texts): string[] =>
  Object.entries(english).flatMap(([id, text]) => faultsInTranslation(text, texts[id]));

export async function findCatalogueFaults(languages: string[] = LANGUAGE_CODES, folder?: string) {
  const english = await readCatalogue("en", folder);
  const faults = Object.values(english).flatMap(faultsInMessage);
  if (faults.length > 0) return faults.map((fault) => `en.po: ${fault}`);
  for (const language of languages) {
    const found = faultsInLanguage(english, await readCatalogue(language, folder));
    faults.push(...found.map((fault) => `${language}.po: ${fault}`));
  }
  return faults;
}
