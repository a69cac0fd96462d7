import type { MessageDescriptor } from "@lingui/core";
import type { Signal } from "@preact/signals";
import { say } from "#i18n/i18n.ts";
import { msg } from "#i18n/macro.ts";
import { preference } from "../../ui/storage.ts";

// These belong to a device, not to a table.

export const TIMERS = { digits: msg`Digits`, bar: msg`Bar`, hourglass: msg`Hourglass` };
export const ORDERS = { alphabet: msg`A to Z`, shortest: msg`Shortest`, longest: msg`Longest` };

export const timerKind = preference<keyof typeof TIMERS>("words-timer", "digits");
export const wordOrder = preference<keyof typeof ORDERS>("words-order", "alphabet");

export const choicesOf = <Key extends string>(names: Record<Key, MessageDescriptor>) =>
  (Object.keys(names) as Key[]).map((key) => [key, say(names[key])] as const);

export function cycle<Key extends string>(choice: Signal<Key>, names: Record<Key, MessageDescriptor>): void {
  const keys = Object.keys(names) as Key[];
  choice.value = keys[(keys.indexOf(choice.value) + 1) % keys.length] ?? choice.value;
}

/** Words have only the letters A to Z and Ñ, which Spanish puts after N. */
const ALPHABET = new Intl.Collator("es");

export function inOrder<Item extends { word: string }>(items: Item[]): Item[] {
  const byLength = { alphabet: 0, shortest: 1, longest: -1 }[wordOrder.value];
  return items.toSorted(
    (a, b) => byLength * (a.word.length - b.word.length) || ALPHABET.compare(a.word, b.word),
  );
}
