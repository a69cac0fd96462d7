import type { Profile } from "#api";
import { t } from "#i18n/macro.ts";
import { findCard, gameTitle } from "../../games/list.ts";
import { characterName, faceOf } from "../../table/characters.ts";
import { Section } from "../../ui/section.tsx";

function Rung({ game, level }: Profile["ladder"][number]) {
  const descriptor = findCard(game)?.descriptor;
  const [name, levels] = [characterName(level), descriptor?.seating(descriptor.defaults).botLevels ?? level];
  return (
    <li>
      <img src={faceOf(level)} alt="" width="44" height="44" />
      <div>
        <p>{gameTitle(game)}</p>
        <p class="soft">
          {level < levels
            ? t`Beat ${name}, level ${level} of ${levels}`
            : t`Beat ${name}, at the top of the ladder`}
        </p>
      </div>
    </li>
  );
}

export const LadderProgress = ({ ladder }: Pick<Profile, "ladder">) =>
  ladder.length === 0 ? null : (
    <Section title={t`Against the computer`}>
      <ul class="lines">
        {ladder.map((rung) => (
          <Rung key={rung.game} {...rung} />
        ))}
      </ul>
    </Section>
  );
