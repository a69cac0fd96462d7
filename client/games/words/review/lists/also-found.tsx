import type { AlsoFound as Finder } from "#games/words/scoring.ts";
import { t } from "#i18n/macro.ts";
import { type Choosing, WordGroup } from "./word-group.tsx";

interface Props extends Choosing {
  finders: Finder[];
  nameAt(seat: number): string;
}

/** The words that cancelled someone else's, and are in no list of their own finder's. */
export const AlsoFound = ({ finders, nameAt, ...choosing }: Props) => (
  <>
    {finders.map(({ seat, words }) => (
      <WordGroup
        key={seat}
        title={seat === null ? t`Removed players` : <bdi>{nameAt(seat)}</bdi>}
        note={seat === null ? t`these still cancel` : t`inside longer words, and still cancel`}
        words={words.map((word) => ({ word, points: 0, cancelled: true }))}
        {...choosing}
      />
    ))}
  </>
);
