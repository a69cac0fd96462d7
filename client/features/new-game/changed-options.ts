import { useLoad } from "../../net/use-load.ts";

/** Each game's `option-phrases.ts` puts every one of its options into a few words. */
const PHRASES = import.meta.glob<(options: object) => string[]>("../../games/*/option-phrases.ts", {
  import: "default",
});

/** A few words for each option that is not as standard. */
export function useChangedOptions(game: string, options: object, standard: object): string[] {
  const { value: phrasesOf } = useLoad(game, async () =>
    PHRASES[`../../games/${game}/option-phrases.ts`]?.(),
  );
  const usual = phrasesOf?.(standard) ?? [];
  return phrasesOf?.(options).filter((phrase) => !usual.includes(phrase)) ?? [];
}
