import { rack } from "#games/pool/rack.ts";
import "./controls/controls.css";
import { useState } from "preact/hooks";
import { type Ball, COLOURS, colourOf, type Variant, whiteOf } from "#games/pool/balls.ts";
import type { Stroke } from "#games/pool/physics/cue.ts";
import type { Options } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import { Lesson } from "../../ui/lesson.tsx";
import { Face } from "./controls/spin.tsx";
import { cameraOn } from "./draw/camera.ts";
import { drawPicture, type Picture } from "./draw/picture.ts";
import { Still } from "./draw/still.tsx";
import { versions } from "./rules.ts";
import { guideFor } from "./shot/guide.ts";
import { VariantChoice, variantIn } from "./variants.tsx";

const [rules] = versions;

interface DetailProps {
  /** The middle of the square that is shown, and its side, in mm. */
  of: [x: number, y: number, side: number];
  balls: Ball[];
  stroke?: Partial<Stroke>;
  variant?: Variant;
  /** Anything else to draw. */
  with?: Partial<Picture>;
}

function Detail({ of: [x, y, side], balls, stroke: wish, variant, with: more }: DetailProps) {
  const stroke = { angle: 0, power: 150, side: 0, height: 0, elevation: 0, ...wish };
  const aiming = wish && {
    cue: { at: whiteOf(balls), stroke, back: 20, opacity: 1 },
    guide: guideFor(rules, { balls, stroke, variant }, more?.lit ? ["red"] : COLOURS),
  };
  return (
    <div class="pool-detail">
      <Still
        aim={(box) => cameraOn({ x, y }, box, box.width / side, variant)}
        draw={(pen, camera) => drawPicture(pen, camera, { balls, ...more, ...aiming })}
      />
    </div>
  );
}

const pair = (x: number, y: number, colour: Ball["colour"], toX: number, toY: number): Ball[] => [
  { colour: "white", x, y },
  { colour, x: toX, y: toY },
];

const numbered = (number: number, x: number, y: number): Ball => ({ colour: colourOf(number), number, x, y });
const white = (x: number, y: number): Ball => ({ colour: "white", x, y });

const Cueing = () => (
  <>
    <Lesson
      title={t`Aim, pull, let go`}
      picture={
        <Detail of={[1690, 775, 430]} balls={pair(1560, 680, "red", 1725, 800)} stroke={{ angle: 32_500 }} />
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
  </>
);

const English = () => (
  <>
    <Lesson
      title={t`Your colour, then the black`}
      picture={<Detail of={[1375, 457, 340]} balls={rack("")} />}
    >
      {t`The first colour that you pot is yours. Keep potting and you keep the table. Clear all seven and then the black to win the frame; pot the black sooner, or with a foul, and you lose it.`}
    </Lesson>
    <Cueing />
    <Lesson
      title={t`Fouls give two shots`}
      picture={
        <Detail
          of={[370, 457, 430]}
          balls={pair(290, 400, "yellow", 490, 510)}
          stroke={{ angle: 24_000 }}
          with={{ lit: "d" }}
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

const BallInHand = ({ children }: { children: string }) => (
  <Lesson
    title={t`Fouls give ball in hand`}
    picture={
      <Detail
        of={[1170, 230, 430]}
        variant="american"
        balls={[white(1100, 320), numbered(3, 1190, 150)]}
        with={{ ringed: [{ x: 1100, y: 320 }] }}
      />
    }
  >
    {children}
  </Lesson>
);

const American = () => (
  <>
    <Lesson
      title={t`Your group, then the 8`}
      picture={<Detail of={[1850, 584, 380]} variant="american" balls={rack("", "american")} />}
    >
      {t`Break from behind the line. The first ball that is potted after the break gives its player solids or stripes. Keep potting yours and you keep the table. Clear all seven, and then the 8.`}
    </Lesson>
    <Cueing />
    <BallInHand>{t`Hit one of your own balls first, and then some ball must drop or reach a cushion. If not, or if the white goes down, your opponent may drag the white anywhere.`}</BallInHand>
    <Lesson
      title={t`Call the 8`}
      picture={
        <Detail
          of={[2210, 1040, 430]}
          variant="american"
          balls={[white(2090, 930), numbered(8, 2220, 1052)]}
          with={{ called: 5 }}
        />
      }
    >
      {t`Tap a pocket before you play the 8. Pot it there to win. Pot it anywhere else, too soon, or with a foul, and you lose. If it drops on the break, it comes back to its spot.`}
    </Lesson>
  </>
);

const NineBall = () => (
  <>
    <Lesson
      title={t`Lowest first, and the 9 wins`}
      picture={<Detail of={[1752, 584, 340]} variant="nine-ball" balls={rack("", "nine-ball")} />}
    >
      {t`Always hit the lowest ball first. It is ringed. Any ball that then drops keeps you at the table, and the 9 wins, even on the break.`}
    </Lesson>
    <Cueing />
    <BallInHand>{t`After you hit the lowest ball, some ball must drop or reach a cushion. If not, or if the white goes down, your opponent may drag the white anywhere. Three fouls in a row lose.`}</BallInHand>
    <Lesson
      title={t`Push out`}
      picture={
        <Detail
          of={[900, 584, 380]}
          variant="nine-ball"
          balls={[white(790, 520), numbered(7, 880, 570), numbered(1, 1010, 650)]}
        />
      }
    >
      {t`On the shot after the break you may push out: roll the white anywhere, with no need to hit a ball. Your opponent then plays from there, or hands the shot back to you.`}
    </Lesson>
  </>
);

const LESSONS = { english: English, american: American, "nine-ball": NineBall };

export default function HowToPlay({ options }: { options?: Options }) {
  const [variant, setVariant] = useState(variantIn(options));
  const Lessons = LESSONS[variant ?? "english"];
  return (
    <>
      <VariantChoice value={variant} onChange={setVariant} />
      <Lessons />
    </>
  );
}
