import { physicsOf, whiteOf } from "#games/pool/balls.ts";
import { MOST_ELEVATION, MOST_OFFSET, type Stroke } from "#games/pool/physics/cue.ts";
import { formatNumber } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { follow } from "./drag.ts";
import { AWKWARD, type ShotControls } from "./shot-controls.ts";

/** The tip's reach is drawn out to this share of the face, which is more than life, for a thumb's sake. */
const SPREAD = 0.8;

/** The cue ball as the cue sees it. */
export const Face = ({ side, height }: Pick<Stroke, "side" | "height">) => (
  <span class="pool-face">
    <i style={{ left: `${50 + (SPREAD * side) / 10}%`, top: `${50 - (SPREAD * height) / 10}%` }} />
  </span>
);

function describe({ side, height }: Stroke): string {
  const share = (offset: number) => formatNumber(Math.abs(offset) / MOST_OFFSET, { style: "percent" });
  const [up, across] = [share(height), share(side)];
  const parts = [
    ...(height === 0 ? [] : [height < 0 ? t`screw ${up}` : t`top ${up}`]),
    ...(side === 0 ? [] : [side < 0 ? t`left ${across}` : t`right ${across}`]),
  ];
  return parts.join(", ") || t({ message: "centre", context: "no spin" });
}

/** Why the cue is higher than the player asked for, when that is enough to matter. */
export function whyRaised({ clearance, stroke, active }: ShotControls): string | null {
  const { least, over } = clearance.value;
  if (!active.value || least < AWKWARD || stroke.value.elevation > least) return null;
  return over === "cushion"
    ? t`Cue raised to ${least}° over the cushion`
    : t`Cue raised to ${least}° over a ball`;
}

export function SpinButton({ controls }: { controls: ShotControls }) {
  const stroke = controls.stroke.value;
  const { spinning, active } = controls;
  const [spin, elevation] = [describe(stroke), stroke.elevation];
  return (
    <button
      type="button"
      class="pool-spin"
      title={t`Spin and elevation`}
      aria-label={t`Spin and elevation: ${spin}, ${elevation}°`}
      aria-expanded={spinning.value}
      disabled={!active.value}
      onClick={() => {
        spinning.value = !spinning.value;
      }}
    >
      <Face {...stroke} />
      {active.value && elevation >= AWKWARD ? `${elevation}°` : t`Spin`}
    </button>
  );
}

export function SpinPanel({ controls, upright }: { controls: ShotControls; upright: boolean }) {
  const stroke = controls.stroke.value;
  const { elevation } = stroke;
  // It keeps to the end of the table that the white is not at. Baulk is at the bottom, or on the left.
  const isFar =
    whiteOf(controls.hand.balls.value).x > physicsOf(controls.source.view.value.variant).table.length / 2;
  const side = upright ? (isFar ? "bottom" : "top") : isFar ? "left" : "right";

  function press(start: PointerEvent): void {
    const { left, top, width } = (start.currentTarget as HTMLElement).getBoundingClientRect();
    const offset = (pixels: number) => ((pixels / width - 0.5) * 1000) / SPREAD;
    // The centre lines are a little sticky, so that plain screw or plain side is easy to hit.
    const sticky = (amount: number) => (Math.abs(amount) < 35 ? 0 : amount);
    const move = ({ clientX, clientY }: PointerEvent) =>
      controls.set({ side: sticky(offset(clientX - left)), height: sticky(-offset(clientY - top)) });
    move(start);
    follow(start, { move });
  }

  return (
    <fieldset class="pool-panel card" data-side={side} aria-label={t`Spin and elevation`}>
      <div class="pool-tip" onPointerDown={press}>
        <Face {...stroke} />
      </div>
      <div class="pool-elevation" style={{ "--least": controls.clearance.value.least / MOST_ELEVATION }}>
        <input
          type="range"
          aria-label={t`Elevation`}
          min={0}
          max={MOST_ELEVATION}
          value={elevation}
          onInput={({ currentTarget: input }) => {
            controls.set({ elevation: input.valueAsNumber });
            input.valueAsNumber = controls.stroke.peek().elevation;
          }}
        />
        <small aria-hidden="true">30°</small>
      </div>
      <output class="soft">{describe(stroke)}</output>
      <span class="soft">{t`Cue ${elevation}°`}</span>
    </fieldset>
  );
}
