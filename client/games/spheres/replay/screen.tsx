import { useMemo } from "preact/hooks";
import type { Move, Options } from "#games/spheres/state.ts";
import type { ReplayProps } from "../../../table/game.ts";
import { namesInReplay } from "../../../table/replay/names.ts";
import { isStandIn } from "../../stand-ins.ts";
import { Scene } from "../draw/scene.tsx";
import type { SpheresRules } from "../rules.ts";
import { Stepper } from "./stepper.tsx";
import { stepsOf } from "./steps.ts";

export default function ReplayScreen({ replay, rules, snapshots }: ReplayProps<Move, Options, SpheresRules>) {
  const steps = useMemo(() => stepsOf(rules, replay, snapshots), [replay]);
  const [first, last] = [snapshots[0]?.state, snapshots.at(-1)?.state];
  if (!first || !last) return null;
  return (
    <Stepper first={first} last={last} steps={steps}>
      {(state, shown) => (
        <Scene
          {...shown}
          view={state}
          names={namesInReplay(replay)}
          you={[]}
          standIns={state.seats.map(isStandIn)}
          places={rules.game.outcome(state)?.places}
        />
      )}
    </Stepper>
  );
}
