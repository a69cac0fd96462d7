// Words that the dictionary refused. The table keeps nothing of them, so the device does.
import { Check, Flag } from "lucide-preact";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { me } from "../../player/me.ts";
import { isLocal } from "../../table/seats.ts";
import { announce } from "../../ui/messages.tsx";
import { preference } from "../../ui/storage.ts";
import type { WordsTable } from "./table.ts";

const MOST_KEPT = 100;

const kept = preference<{ table: string; player: string; word: string; disputed?: true }[]>(
  "words-refused",
  [],
);

const refusedAt = ({ id }: WordsTable) =>
  kept.value.filter(({ table, player }) => table === id && player === me.value?.id);

export const refusedWords = (table: WordsTable): string[] => refusedAt(table).map(({ word }) => word);

/** A game on the device has no operator to ask. */
export function noteRefused(table: WordsTable, word: string): void {
  const player = me.peek()?.id;
  if (!player || isLocal(table) || refusedWords(table).includes(word)) return;
  kept.value = [...kept.peek(), { table: table.id, player, word }].slice(-MOST_KEPT);
}

/** Tells the operator that a refused word is a word. It is there only for one that the dictionary refused. */
export function DisputeButton({ table, word }: { table: WordsTable; word: string }) {
  const { busy, run } = useAction();
  const refused = refusedAt(table).find((one) => one.word === word);
  if (!refused) return null;
  const shouted = word.toUpperCase();
  async function dispute(): Promise<void> {
    await api("POST /me/disputes", { json: { word, language: table.options.language } });
    kept.value = kept
      .peek()
      .map((one) => (one.word === word && one.player === refused?.player ? { ...one, disputed: true } : one));
    announce(t`${shouted} was sent to the operator.`);
  }
  return (
    <button
      type="button"
      class="button quiet words-dispute"
      aria-label={refused.disputed ? t`Sent: ${shouted}` : t`Dispute ${shouted}`}
      disabled={busy || refused.disputed}
      // The keyboard stays with the dice, so that the next Enter is for the next word.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => run(dispute)}
    >
      {refused.disputed ? <Check /> : <Flag />}
      {refused.disputed ? t`Sent` : t`Dispute`}
    </button>
  );
}
