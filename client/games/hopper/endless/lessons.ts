import type { Novelty } from "#games/hopper/engine/endless/towers.ts";
import { t } from "#i18n/macro.ts";

/** A hint is written on the canvas, where 40 letters fit. */
export function lessonOf(novelty: Novelty): { title: string; text: string; hint: string } {
  switch (novelty) {
    case "belt":
      return {
        title: t`Belts`,
        text: t`A belt speeds everyone one way, and slows them the other.`,
        hint: t`Go with the arrows`,
      };
    case "chilli":
      return {
        title: t`The chilli`,
        text: t`Eat it, and for seven seconds you toss whatever you run into. Each is worth twice the last.`,
        hint: t`Eat the chilli, then charge!`,
      };
    case "spring":
      return {
        title: t`Springs`,
        text: t`A spring throws you to the floor above. Enemies cannot follow.`,
        hint: t`Springs throw you up a floor`,
      };
    case "hedgehog":
      return {
        title: t`The hedgehog`,
        text: t`It never chases. It guards one floor, so eat while its back is turned.`,
        hint: t`Follow the hedgehog, then run`,
      };
    case "door":
      return {
        title: t`Doors`,
        text: t`Run through one while you are chased, and it stuns everyone behind. Each door works once.`,
        hint: t`Lead them to a door`,
      };
    case "bricks":
      return {
        title: t`Loose bricks`,
        text: t`They fall once you have crossed, and leave a hole for a while.`,
        hint: t`Yellow bricks fall behind you`,
      };
    case "island":
      return {
        title: t`Islands`,
        text: t`A floor can be split in three. The only way to its middle is from above.`,
        hint: t`Drop onto the island`,
      };
  }
}
