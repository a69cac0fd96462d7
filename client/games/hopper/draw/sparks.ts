import { sideOf } from "#games/hopper/engine/motion.ts";
import { pixels, type Scene } from "#games/hopper/engine/scene.ts";
import { POD_TOP, WIDTH } from "#games/hopper/engine/stages.ts";
import { t } from "#i18n/macro.ts";
import type { Cue } from "../cues.ts";
import type { HopperRules } from "../rules.ts";
import { type Brush, noise, times } from "./brush.ts";
import { POD_X, pickupLabel } from "./foreground.ts";
import { write } from "./lettering.ts";
import type { Look } from "./stages/look.ts";

/** Bits thrown out from one place at one time, and perhaps a word that floats up from it. */
export interface Burst {
  x: number;
  y: number;
  bornAt: number;
  colours: string[];
  count: number;
  /** Pixels a tick. */
  force: number;
  ticks: number;
  label?: string;
  /** Of the label's letters. */
  size?: number;
}

const CONFETTI = ["#ffe04f", "#ff9db4", "#a2f4ea", "#fffaf0"];
const FLAMES = ["#ee3d48", "#ff8f2b", "#ffe04f"];

export function burstFor(
  rules: HopperRules,
  cue: Cue,
  { hero, climb }: Scene,
  { look, gain, bornAt }: { look: Look; gain: number; bornAt: number },
): Burst | null {
  const [x, y] = [pixels(hero.x), pixels(hero.y)];
  const at = { x, y: y - 10, bornAt, colours: CONFETTI, count: 16, force: 2, ticks: 45 };
  switch (cue) {
    case "ate":
      return {
        ...at,
        x: x + hero.facing * 7,
        colours: [look.world.crumbs, "#fffaf0"],
        count: 5,
        force: 1.1,
        ticks: 18,
        ...(climb && gain > rules.endless.points.food && { label: String(gain), size: 1 }),
      };
    case "stepped":
    case "landed":
    case "sprang":
    case "bounced":
      return { ...at, y, colours: ["#fffaf0"], count: 6, force: 1, ticks: 14 };
    case "restored":
      return { ...at, x: sideOf(hero) ? POD_X[0] : POD_X[1], y: POD_TOP, colours: ["#c8f57c", "#6ccf4b"] };
    case "small":
    case "large":
      return { ...at, label: `+${pickupLabel(rules, cue)}` };
    case "chained":
      return climb ? { ...at, y: y - 20, label: `x${rules.endless.multiplierOf(climb)}`, size: 3 } : null;
    case "unchained":
      return { ...at, colours: ["#667094", "#c3ccdc"], force: 1, label: t`Chain lost`, size: 1 };
    case "ignited":
      return { ...at, colours: FLAMES, count: 30, force: 2.8 };
    case "tossed":
      return { ...at, colours: FLAMES, label: `+${gain}` };
    case "slammed":
      return {
        ...at,
        x: x - hero.facing * 10,
        colours: ["#4a9cf5", "#a2f4ea", "#2f58b8"],
        count: 36,
        force: 2.8,
        label: `+${gain}`,
      };
    case "caught":
      return { ...at, colours: ["#ffe04f", "#fffaf0"] };
    case "fallen":
      return { ...at, y, colours: ["#ee3d48", "#a32247", look.water.foam], count: 30, force: 2.8 };
    case "cleared":
    case "skipped":
      return { ...at, count: 60, force: 3.6, ticks: 80, ...(climb && { label: `+${gain}` }) };
    default:
      return null;
  }
}

export function drawBurst(
  brush: Brush,
  { x, y, bornAt, colours, count, force, ticks, label, size: letters = 2 }: Burst,
  time: number,
): void {
  const age = time - bornAt;
  const size = age < ticks * 0.6 ? 2 : 1;
  times(count, (i) => {
    const [angle, out] = [noise(i, bornAt) * Math.PI, (0.4 + noise(i, x) * 0.6) * force * age];
    const colour = colours[i % colours.length] ?? "";
    brush.rect(
      colour,
      x + Math.cos(angle) * out * 0.7,
      y - Math.sin(angle) * out + age ** 2 * 0.035,
      size,
      size,
    );
  });
  const within = Math.max(24, Math.min(WIDTH - 24, x));
  if (label) write(brush, label, within, y - 18 - Math.sqrt(age) * 2, { size: letters, colour: "#ffe04f" });
}
