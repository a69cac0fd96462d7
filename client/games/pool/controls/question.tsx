import type { View } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import { Confirm } from "../../../ui/sheet.tsx";
import type { Question, ShotControls } from "./shot-controls.ts";

function wordsFor(
  question: Question,
  { variant, call }: View,
): [title: string, verb: string, detail: string] {
  if (question === "rerack") {
    const detail = variant
      ? t`The balls are set up again, and you break.`
      : t`The balls are set up again, and you break with two shots. You give up the free shot.`;
    return [t`Re-rack and break?`, t`Re-rack`, detail];
  }
  if (question === "pass") {
    const detail =
      call === "pushed-out"
        ? t`Your opponent plays from here.`
        : t`The balls are set up again, and your opponent breaks.`;
    return [t`Hand the shot back?`, t`Hand it back`, detail];
  }
  const detail = t`A game with a hint or an undo does not count for the ladder.`;
  return question === "hint"
    ? [t`Have a hint?`, t`Show the hint`, detail]
    : [t`Take your shot back?`, t({ message: "Take it back", context: "a shot" }), detail];
}

/** Asks before a choice that cannot be undone. */
export function Asking({ controls, question }: { controls: ShotControls; question: Question }) {
  const [title, verb, detail] = wordsFor(question, controls.source.view.value);
  return (
    <Confirm
      title={title}
      verb={verb}
      onConfirm={() => controls.decide(question)}
      onClose={() => {
        controls.asking.value = null;
      }}
    >
      {detail}
    </Confirm>
  );
}
