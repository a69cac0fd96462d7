import type { Ball, Colour } from "#games/pool/balls.ts";
import type { SetUp } from "./position-file.ts";

export interface Trick extends SetUp {
  id: "screw" | "follow" | "side" | "masse";
}

const ball = (colour: Colour, x: number, y: number): Ball => ({ colour, x, y });

export const TRICKS: Trick[] = [
  {
    id: "screw",
    balls: [ball("white", 914.4, 520), ball("red", 914.4, 720), ball("yellow", 914.4, 45)],
    stroke: { angle: 90_000, power: 320, side: 0, height: -480, elevation: 6 },
  },
  {
    id: "follow",
    balls: [ball("white", 1120, 335), ball("red", 1300, 400), ball("black", 1790, 40)],
    stroke: { angle: 11_600, power: 260, side: 0, height: 450, elevation: 1 },
  },
  {
    id: "side",
    balls: [ball("white", 640, 560), ball("red", 905, 40), ball("yellow", 752.5, 320)],
    stroke: { angle: 90_000, power: 270, side: 360, height: 0, elevation: 3 },
  },
  {
    id: "masse",
    balls: [ball("white", 1380, 600), ball("yellow", 1560, 725), ball("black", 1785, 872)],
    stroke: { angle: 57_300, power: 290, side: 450, height: 0, elevation: 60 },
  },
];
