import { audio } from "../../../ui/sound.ts";
import { loudness, pitch, sound } from "./effects.ts";

/** A hiss through a filter at `hz`, and something heard now and then over it. */
interface Ambience {
  hz: number;
  volume: number;
  call(luck: number): void;
}

const BY_STAGE: Ambience[] = [
  {
    hz: 700,
    volume: 0.05,
    call(luck) {
      const hz = 2200 + luck * 1200;
      for (const delay of [0, 0.11, 0.22]) sound({ hz, toHz: hz * 1.35, seconds: 0.09, volume: 0.05, delay });
    },
  },
  {
    hz: 3200,
    volume: 0.06,
    call: (luck) => luck < 0.3 && sound({ hz: 62, toHz: 34, seconds: 2.8, volume: 0.3, wave: "triangle" }),
  },
  {
    hz: 380,
    volume: 0.07,
    call(luck) {
      for (const echo of [0, 1, 2])
        sound({
          hz: 900 + luck * 600,
          toHz: 2100,
          seconds: 0.07,
          volume: 0.09 / 3 ** echo,
          delay: echo * 0.23,
        });
    },
  },
  {
    hz: 130,
    volume: 0.22,
    call: (luck) => sound({ hz: 70 + luck * 60, toHz: 260, seconds: 0.16, volume: 0.16 }),
  },
  {
    hz: 520,
    volume: 0.05,
    call(luck) {
      for (const note of luck < 0.4 ? [-2, 10, 13] : []) sound({ hz: pitch(note), seconds: 3, volume: 0.05 });
    },
  },
  {
    hz: 900,
    volume: 0.03,
    call: (luck) =>
      sound({ hz: pitch([24, 26, 31, 33][Math.floor(luck * 4)] ?? 0), seconds: 2, volume: 0.04 }),
  },
];

const CALL_EVERY_MS = 1300;

/** Starts a stage's background sound, and gives the way to stop it. */
export function playAmbience(stage: number): (() => void) | undefined {
  const [out, ambience] = [audio(), BY_STAGE[(stage - 1) % BY_STAGE.length]];
  if (!out || !ambience) return undefined;
  const buffer = new AudioBuffer({ length: out.sampleRate * 2, sampleRate: out.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const hiss = new AudioBufferSourceNode(out, { buffer, loop: true });
  const filter = new BiquadFilterNode(out, { type: "bandpass", frequency: ambience.hz, Q: 0.8 });
  const gain = new GainNode(out, { gain: 0 });
  gain.gain.setTargetAtTime(ambience.volume * loudness() * 2, out.currentTime, 0.3);
  hiss.connect(filter).connect(gain).connect(out.destination);
  hiss.start();
  const calls = setInterval(() => Math.random() < 0.5 && ambience.call(Math.random()), CALL_EVERY_MS);
  return () => {
    clearInterval(calls);
    gain.gain.setTargetAtTime(0, out.currentTime, 0.05);
    hiss.stop(out.currentTime + 0.3);
  };
}
