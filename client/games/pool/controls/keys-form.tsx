import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listNames } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import { Segments } from "../../../ui/controls/fields.tsx";
import { keyLabel, learnKeyLabel, loadKeyLabels } from "../../../ui/input/key-label.ts";
import { Problem } from "../../../ui/states.tsx";
import { ACTIONS, type Action, actionsOf, bind, type Keys, keys, PRESETS } from "./keys.ts";

/** The page and the browser need these. */
const RESERVED = /^(Tab|Shift|Control|Alt|Meta|CapsLock|F\d)/;

const LABELS = {
  left: msg`Aim left, or move left`,
  right: msg`Aim right, or move right`,
  up: msg`More power, or move up`,
  down: msg`Less power, or move down`,
  harder: msg`More power`,
  softer: msg`Less power`,
  top: msg`Tip up`,
  screw: msg`Tip down`,
  leftSide: msg`Tip left`,
  rightSide: msg`Tip right`,
  raise: msg`Raise the cue`,
  lower: msg`Lower the cue`,
  shoot: msg`Shoot, or put the ball down`,
  next: msg`Go on to spin, then shoot`,
  reset: msg`Reset the shot, or skip`,
  replay: msg`Action replay, then slow motion`,
  inD: msg`Cue ball in hand`,
  red: msg`Nominate red`,
  yellow: msg`Nominate yellow`,
  rerack: msg`Re-rack`,
  pick: msg`Pick up a ball (practice)`,
  retake: msg`Retake, or undo`,
  declare: msg`Call a pocket, or push out`,
  pass: msg`Hand the shot back`,
  hint: msg`Hint`,
} satisfies Record<Action, unknown>;

const capOf = (code: string | undefined) => (code ? keyLabel(code) : t({ message: "None", context: "key" }));

function describeClash(code: string, holders: Action[]): string {
  const [key, uses] = [keyLabel(code), listNames(holders.map((action) => `“${say(LABELS[action])}”`))];
  return t`${key} is used for ${uses}. Press it again to use it for this instead, or press another key.`;
}

export default function KeysForm() {
  const [listening, setListening] = useState<Action | null>(null);
  /** A key that another action has, which has been pressed once. */
  const [clash, setClash] = useState<string | null>(null);
  const inUse = Object.values<Keys>(PRESETS).find((preset) =>
    ACTIONS.every((action) => preset[action] === keys.value[action]),
  );

  useEffect(() => void loadKeyLabels(), []);

  function listenFor(action: Action | null): void {
    setListening(action);
    setClash(null);
  }

  function hear(event: KeyboardEvent): void {
    const { code } = event;
    if (!listening || RESERVED.test(code)) return;
    event.preventDefault();
    if (event.repeat) return;
    learnKeyLabel(event);
    if (code === "Escape" || code === keys.peek()[listening]) listenFor(null);
    else if (actionsOf(code).length > 0 && code !== clash) setClash(code);
    else {
      bind(listening, code);
      listenFor(null);
    }
  }

  return (
    <>
      <Segments<Keys>
        label={t`Preset`}
        hint={t`Hold Shift for fine control. To change a key, choose it and press the new one. Escape leaves it as it was.`}
        choices={[
          [PRESETS.modern, t({ message: "Modern", context: "keys" })],
          [PRESETS.classic, t({ message: "Classic", context: "keys" })],
        ]}
        value={inUse ?? keys.value}
        onChange={(preset) => {
          keys.value = preset;
        }}
      />
      <div class="pool-keys">
        {ACTIONS.map((action) => (
          <Fragment key={action}>
            <button
              type="button"
              class="button quiet"
              onClick={({ currentTarget }) => {
                currentTarget.focus();
                listenFor(action);
              }}
              onBlur={() => listenFor(null)}
              onKeyDown={hear}
              onKeyUp={(event) => event.code === (clash ?? keys.value[action]) && event.preventDefault()}
            >
              {say(LABELS[action])}{" "}
              <kbd translate={listening === action}>
                {listening === action ? t`Press a key` : capOf(keys.value[action])}
              </kbd>
            </button>
            {listening === action && clash && <Problem text={describeClash(clash, actionsOf(clash))} />}
          </Fragment>
        ))}
      </div>
    </>
  );
}
