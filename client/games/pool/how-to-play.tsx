import "./controls/controls.css";
import type { Stroke } from "#games/pool/physics/cue.ts";
import { type Ball, COLOURS, whiteOf } from "#games/pool/position.ts";
import { t } from "#i18n/macro.ts";
import { Lesson } from "../../ui/lesson.tsx";
import { Face } from "./controls/spin.tsx";
import { cameraOn } from "./draw/camera.ts";
import { drawPicture } from "./draw/picture.ts";
import { Still } from "./draw/still.tsx";
import { versions } from "./rules.ts";
import { guideFor } from "./shot/guide.ts";

const [rules] = versions;
const RACK = rules.game.start({ mode: "match", frames: 1, first: 0, seed: "" }, [], 0).view.balls;

interface DetailProps {
  /** The middle of the square that is shown, and its side, in mm. */
  of: [x: number, y: number, side: number];
  balls: Ball[];
  stroke?: Partial<Stroke>;
  lightsD?: boolean;
}

function Detail({ of: [x, y, side], balls, stroke: wish, lightsD = false }: DetailProps) {
  const stroke = { angle: 0, power: 150, side: 0, height: 0, elevation: 0, ...wish };
  const aiming = wish && {
    cue: { at: whiteOf(balls), stroke, back: 20, opacity: 1 },
    guide: guideFor(rules, { balls, stroke }, lightsD ? ["red"] : COLOURS),
  };
  return (
    <div class="pool-detail">
      <Still
        aim={(box) => cameraOn({ x, y }, box, box.width / side)}
        draw={(pen, camera) => drawPicture(pen, camera, { balls, lightsD, ...aiming })}
      />
    </div>
  );
}

const pair = (x: number, y: number, colour: Ball["colour"], toX: number, toY: number): Ball[] => [
  { colour: "white", x, y },
  { colour, x: toX, y: toY },
];

export default function HowToPlay() {
  return (
    <>
      <Lesson title={t`Your colour, then the black`} picture={<Detail of={[1375, 457, 340]} balls={RACK} />}>
        {t`The first colour that you pot is yours. Keep potting and you keep the table. Clear all seven and then the black to win the frame; pot the black sooner, or with a foul, and you lose it.`}
      </Lesson>
      <Lesson
        title={t`Aim, pull, let go`}
        picture={
          <Detail
            of={[1690, 775, 430]}
            balls={pair(1560, 680, "red", 1725, 800)}
            stroke={{ angle: 32_500 }}
          />
        }
      >
        {t`Tap or drag on the table to aim, and roll the wheel for the last fraction. Pull the power bar down and let go. With a mouse, you can draw the cue itself back. With keys, use the arrows and Space, and Shift for fine control.`}
      </Lesson>
      <Lesson
        title={t`Spin`}
        picture={
          <div class="pool-detail">
            <Face side={220} height={-330} />
          </div>
        }
      >
        {t`Tap the white, or Spin, to choose where the tip lands. High follows through, low screws back, and side bends the bounce off a cushion. Raise the cue past 30° with side, and the ball swerves.`}
      </Lesson>
      <Lesson
        title={t`Fouls give two shots`}
        picture={
          <Detail
            of={[370, 457, 430]}
            balls={pair(290, 400, "yellow", 490, 510)}
            stroke={{ angle: 24_000 }}
            lightsD
          />
        }
      >
        {t`It is a foul to hit nothing, to hit the wrong ball first, or to pot the white or an opponent’s ball. They then have two shots, the first at any ball. If the white went down or they are snookered, they can drag it into the D.`}
      </Lesson>
      <Lesson
        title={t`On your own`}
        picture={<Detail of={[914, 100, 340]} balls={pair(960, 200, "black", 920, 70)} />}
      >
        {t`There are no fouls. Clear today’s six balls in the fewest shots, clear a rack against the clock, or pot as many in a row as you can. In practice, drag any ball anywhere, retake a shot, and send it to a friend as a link.`}
      </Lesson>
    </>
  );
}
