import { POD_TOP } from "#games/hopper/engine/stages.ts";
import { t } from "#i18n/macro.ts";
import { Lesson } from "../../ui/lesson.tsx";
import { type Brush, times } from "./draw/brush.ts";
import { drawPod, pickupLabel } from "./draw/foreground.ts";
import { write } from "./draw/lettering.ts";
import { ARROW, CARROT, PICKUPS, PODS } from "./draw/sprites/items.ts";
import { RISING } from "./draw/sprites/poses.ts";
import { ledge, SIDE, vignette } from "./draw/vignette.tsx";
import { NoveltyLesson } from "./endless/novelty.tsx";
import { versions } from "./rules.ts";

const [rules] = versions;

function eating(brush: Brush): void {
  ledge(brush, -4, SIDE + 4, 46);
  brush.stand(rules.figures.hero[0] ?? [], 15, 46);
  for (const x of [37, 53]) brush.stand(CARROT, x, 43);
}

function rising(brush: Brush): void {
  ledge(brush, 30, SIDE + 4, 22);
  brush.stand(ARROW, 40, 16);
  brush.within({ y: 48 - POD_TOP }, () => drawPod(brush, 15, POD_TOP, 0, 0));
  brush.stand(RISING, 15, 38);
}

const wearing = (brush: Brush) =>
  times(PODS.length, (wear) => {
    const [x, y] = [17 + (wear % 2) * 30, 18 + (wear >> 1) * 28];
    brush.stand(PODS[wear] ?? [], x, y);
    write(brush, String(wear), x, y + 4);
  });

const enemies = (brush: Brush) =>
  Object.values(rules.figures.enemies)
    .slice(0, 4)
    .forEach(([sprite = []], i) => {
      brush.stand(sprite, 17 + (i % 2) * 30, 28 + (i >> 1) * 28, { facing: i % 2 ? -1 : 1 });
    });

function pickups(brush: Brush): void {
  for (const [kind, x, y] of [
    ["small", 16, 20],
    ["large", 46, 20],
    ["skip", 32, 51],
  ] as const) {
    brush.stand(PICKUPS[kind], x, y);
    write(brush, pickupLabel(rules, kind), x, y + 4, { colour: "#ffe04f" });
  }
}

function chaining(brush: Brush): void {
  eating(brush);
  write(brush, "x5", SIDE / 2, 6, { size: 3, colour: "#ffe04f" });
}

const HowToPlay = () => (
  <>
    <Lesson title={t`Eat everything`} picture={vignette(eating)}>
      {t`The rabbit never stops. Turn it with the left and right arrow keys, or by touching either half of the screen. Each mouthful is 15 points, and clearing a stage 300. Of equal scores, the quicker wins.`}
    </Lesson>
    <Lesson title={t`Bounce up`} picture={vignette(rising)}>
      {t`Walk off a floor’s end, and the pod throws you up the shaft. Press toward the middle to step onto the marked floor. On the way down you can reach only the lowest.`}
    </Lesson>
    <Lesson title={t`Take turns with the pods`} picture={vignette(wearing)}>
      {t`The fourth bounce on one pod breaks it, and costs a life. Only a bounce on the other pod mends it, so keep crossing over.`}
    </Lesson>
    <Lesson title={t`Keep away`} picture={vignette(enemies)}>
      {t`Enemies make for the floor that you are on, or last left, so lure them away from the food. They are never faster than you, and cannot hurt you in a shaft. Foxes turn round. You have three lives.`}
    </Lesson>
    <Lesson title={t`Be quick for prizes`} picture={vignette(pickups)}>
      {t`Each stays for ten seconds. The purple one skips the stage, along with its points. Escape pauses, and a ranked run has 60 seconds of pauses in all.`}
    </Lesson>
    <Lesson title={t`Endless: keep the chain going`} picture={vignette(chaining)}>
      {t`Three quarters of a tower’s food clear it, and there is always another. Every ten mouthfuls in a row multiply your points further, up to ten times. Five seconds without one break the chain. A quick tower earns a bonus.`}
    </Lesson>
    {rules.endless.novelties.map((novelty) => (
      <NoveltyLesson key={novelty} rules={rules} novelty={novelty} />
    ))}
  </>
);

export default HowToPlay;
