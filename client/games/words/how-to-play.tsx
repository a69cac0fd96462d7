import { Trans, t } from "#i18n/macro.ts";
import { Lesson } from "../../ui/lesson.tsx";
import { Tray } from "./draw/tray.tsx";

const BOARD = "steaqirndlpohcma";

const HowToPlay = () => (
  <>
    <Lesson title={t`Chain touching dice`} picture={<Tray board={BOARD} path={[0, 1, 6, 5, 10]} />}>
      {t`Go across, down or diagonally, using each die once. Drag and let go, or tap or type the letters and press Enter. Back up to undo a letter; Escape clears the word.`}
    </Lesson>
    <Lesson title={t`Longer is better`} picture={<Tray board={BOARD} path={[4, 5, 2, 1]} tone="good" />}>
      {t`Three or four letters score 1, five score 2, six 3, seven 5, and eight or more 11. Qu is one die and two letters, so QUIET scores 2.`}
    </Lesson>
    <Lesson title={t`Find what others won’t`} picture={<Tray board={BOARD} path={[1, 2, 3]} tone="again" />}>
      {t`Everyone plays the same board, together or whenever they like. A word that two people find scores for neither. The leaderboard takes your points before any are cancelled. Unless you play live, it takes only a table’s first round, since later players could be told the answers.`}
    </Lesson>
    <Lesson title={t`Climb the ranks`} picture={<Tray board={BOARD} path={[0, 1, 5, 6]} tone="good" />}>
      {t`Your rank rises with the board’s common words, which are counted by length as you play. Rare words score the same, as bonuses. In an unranked round you can ask for a hint.`}
    </Lesson>
    <Lesson title={t`See what you missed`} picture={<Tray board={BOARD} path={[10, 6, 11, 7, 2]} />}>
      {t`Afterwards, choose any word to see its path and its meaning. While you play, press the timer to change it, and rotate the board for a fresh look.`}
    </Lesson>
    <Lesson title={t`Throw a party`} picture={<Tray board={BOARD} path={[9, 10, 6, 7]} />}>
      {t`Up to 32 race through several rounds for a running total. Shared words score, and a word that only you find counts double. The host can show it all on a TV.`}
    </Lesson>
    <Lesson
      title={t`Play in four languages`}
      picture={<Tray board="aleonisrdñatumce" path={[4, 5, 9, 10]} />}
    >
      {t`A table is in English, Spanish, French or German, each with its own dice. Accents are left out, so type them or not. Spanish keeps Ñ, French has Q alone, and German spells Ä, Ö, Ü and ß as AE, OE, UE and SS.`}
    </Lesson>
    <p class="soft">
      <Trans>
        English words are from the Letterpress list, SCOWL and CSpell, what is common from SUBTLEX-US and
        Wikipedia, and meanings from WordNet:{" "}
        <a href="/meanings/licences.txt" target="_blank" rel="noopener">
          their licences
        </a>
        .
      </Trans>
    </p>
    <p class="soft">
      {t`Spanish words are from RLA-ES, French from Grammalecte, German from Wiktionary and Morphy, and what is common in each from OpenSubtitles and Wikipedia.`}
    </p>
  </>
);

export default HowToPlay;
