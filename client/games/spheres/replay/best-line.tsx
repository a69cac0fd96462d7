import { X } from "lucide-preact";
import type { Line } from "#games/spheres/state.ts";
import { t } from "#i18n/macro.ts";
import { Scene } from "../draw/scene.tsx";
import type { SpheresRules } from "../rules.ts";
import { Stepper } from "./stepper.tsx";
import { stepsThrough } from "./steps.ts";

interface Props {
  rules: SpheresRules;
  line: Line;
  onClose(): void;
}

/** The best known answer to a daily challenge. */
export default function BestLine({ rules, line, onClose }: Props) {
  const first = rules.puzzleOpening(line.board);
  const close = (
    <button type="button" class="button icon" aria-label={t`Back to your attempt`} onClick={onClose}>
      <X />
    </button>
  );
  return (
    <Stepper first={first} steps={stepsThrough(rules, first, line.squares)}>
      {(view, shown) => (
        <Scene
          {...shown}
          view={view}
          names={[t`Best line known`]}
          you={[]}
          standIns={[]}
          places={undefined}
          toggle={close}
        />
      )}
    </Stepper>
  );
}
