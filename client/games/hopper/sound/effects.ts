import { sideOf } from "#games/hopper/engine/motion.ts";
import type { Scene } from "#games/hopper/engine/scene.ts";
import { playTone, type Tone } from "../../../ui/sound.ts";
import type { Cue } from "../cues.ts";
import { settings } from "../settings.ts";

/** From 0 to 1. Ears hear ratios, so the slider is squared. */
export const loudness = (): number => (settings.value.volume / 10) ** 2;

export const pitch = (semitonesFromMiddleC: number): number => 261.63 * 2 ** (semitonesFromMiddleC / 12);

export const sound = (tone: Tone): void => playTone({ ...tone, volume: tone.volume * loudness() });

function arpeggio(notes: number[], every: number, wave: OscillatorType = "square"): void {
  notes.forEach((note, i) => {
    const seconds = every * (i === notes.length - 1 ? 8 : 3);
    sound({ hz: pitch(note), seconds, volume: wave === "square" ? 0.14 : 0.35, wave, delay: i * every });
  });
}

const PENTATONIC = [0, 2, 4, 7, 9];
/** Each mouthful on one floor is a step higher than the last. */
let mouthfuls = 0;

const EFFECTS: Partial<Record<Cue, (scene: Scene) => void>> = {
  play: () => arpeggio([7, 19], 0.07),
  ate() {
    const step = Math.min(mouthfuls++, 11);
    const hz = pitch(7 + 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0));
    sound({ hz, toHz: hz * 1.06, seconds: 0.16, volume: 0.35, wave: "triangle" });
    sound({ hz: 220, toHz: 90, seconds: 0.04, volume: 0.1, wave: "square" });
  },
  stepped: () => sound({ hz: 300, toHz: 520, seconds: 0.07, volume: 0.25, wave: "triangle" }),
  landed: () => sound({ hz: 160, toHz: 60, seconds: 0.12, volume: 0.5 }),
  dropped: () => sound({ hz: 800, toHz: 300, seconds: 0.4, volume: 0.07 }),
  // A worn pod sounds slacker, and one that will not take another bounce cries out.
  bounced({ wear, hero }) {
    const worn = wear[sideOf(hero)];
    mouthfuls = 0;
    sound({
      hz: 170 - worn * 28,
      toHz: 900 - worn * 190,
      seconds: 0.38,
      volume: 0.5,
      wave: worn > 1 ? "triangle" : "sine",
    });
    if (worn > 1) sound({ hz: 110, toHz: 70, seconds: 0.18, volume: 0.07 * worn, wave: "sawtooth" });
    if (worn > 2) arpeggio([23, 17, 23, 17], 0.09);
  },
  appeared: () => arpeggio([24, 28, 31], 0.06, "sine"),
  small: () => arpeggio([12, 16, 19, 24], 0.05),
  large: () => arpeggio([12, 16, 19, 24, 19, 24, 28, 31], 0.05),
  caught() {
    sound({ hz: 500, toHz: 60, seconds: 0.25, volume: 0.3, wave: "sawtooth" });
    arpeggio([7, 7, 6, 5, 4, -5], 0.13, "triangle");
  },
  fallen() {
    sound({ hz: 180, toHz: 35, seconds: 0.5, volume: 0.35, wave: "sawtooth" });
    arpeggio([12, 7, 3, 0, -5, -12], 0.1, "triangle");
  },
  cleared: () => arpeggio([7, 12, 16, 19, 16, 19, 24], 0.1),
  chained: ({ climb }) =>
    arpeggio(
      [0, 4, 7].map((note) => note + 12 + 2 * Math.floor((climb?.chain ?? 0) / 10)),
      0.05,
    ),
  unchained: () => arpeggio([4, 0, -5], 0.08, "triangle"),
  ignited() {
    sound({ hz: 90, toHz: 700, seconds: 0.5, volume: 0.25, wave: "sawtooth" });
    arpeggio([12, 15, 19, 24, 27, 31], 0.04);
  },
  tossed: ({ climb }) =>
    arpeggio(
      [0, 12].map((note) => note + 7 + 5 * Math.min(4, climb?.beaten ?? 0)),
      0.06,
    ),
  slammed() {
    sound({ hz: 140, toHz: 35, seconds: 0.25, volume: 0.45, wave: "square" });
    arpeggio([31, 28, 31, 28], 0.09, "sine");
  },
  sprang: () => sound({ hz: 180, toHz: 1300, seconds: 0.25, volume: 0.35, wave: "triangle" }),
  cracked: () => arpeggio([-10, -14, -9, -15], 0.04, "sawtooth"),
  crumbled: () => sound({ hz: 110, toHz: 30, seconds: 0.45, volume: 0.25, wave: "sawtooth" }),
  belted: () => arpeggio([-17, -12, -17, -12, -17, -12], 0.05),
  skipped: () => sound({ hz: 200, toHz: 2400, seconds: 0.9, volume: 0.3, wave: "triangle" }),
};

export function playCues(cues: Cue[], scene: Scene): void {
  for (const cue of cues) EFFECTS[cue]?.(scene);
}
