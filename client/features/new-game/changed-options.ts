import { useLoad } from "../../net/use-load.ts";
import type { LoadedGame } from "../../table/game.ts";

/** A few words for each option that is not as standard. */
export function useChangedOptions(
  { descriptor, ui }: LoadedGame,
  options: object,
  standard: object,
): string[] {
  const phrasesOf = useLoad(descriptor.id, ui.loadOptionPhrases).value?.default;
  const usual = phrasesOf?.(standard) ?? [];
  return phrasesOf?.(options).filter((phrase) => !usual.includes(phrase)) ?? [];
}
