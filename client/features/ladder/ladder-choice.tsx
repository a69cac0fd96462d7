import "./ladder.css";
import { Check } from "lucide-preact";
import { say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import { characterName, faceOf } from "../../table/characters.ts";
import { Hint } from "../../ui/controls/fields.tsx";

const MANNERS = [
  msg`Pip has only just learnt the rules.`,
  msg`Dot takes whatever is in front of her.`,
  msg`Bramble is slow to ruffle, and hard to get past.`,
  msg`Tabitha waits for your mistake.`,
  msg`Rufus always has a plan.`,
  msg`Bruno has a lighter touch than you would think.`,
  msg`Sable gives nothing away.`,
  msg`Minerva has seen it all before.`,
];

interface Props {
  levels: number;
  /** The highest level that the player has beaten, or 0. */
  beaten: number;
  /** Undefined if the bots are of several levels. */
  value: number | undefined;
  onChange(level: number): void;
}

export function LadderChoice({ levels, beaten, value, onChange }: Props) {
  const level = value ?? 0;
  const manner = MANNERS[level - 1];
  return (
    <fieldset class="field">
      <legend>{t`Who will you play?`}</legend>
      <div class="ladder">
        {Array.from({ length: levels }, (_, i) => i + 1).map((one) => (
          <label key={one} class="rung">
            <input type="radio" name="rung" checked={one === value} onChange={() => onChange(one)} />
            <img src={faceOf(one)} alt="" width="52" height="52" />
            {characterName(one)} {one <= beaten && <Check role="img" aria-label={t`Beaten`} />}
          </label>
        ))}
      </div>
      <Hint text={manner && `${t`Level ${level} of ${levels}.`} ${say(manner)}`} />
    </fieldset>
  );
}
