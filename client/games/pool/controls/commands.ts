// What each key or button can do just now.
import { isWhite } from "#games/pool/balls.ts";
import { ontoTable } from "../draw/camera.ts";
import { type Action, actionsOf } from "./keys.ts";
import type { Question, ShotControls } from "./shot-controls.ts";
import { stepAim, stepElevation, stepPower, stepTip } from "./steps.ts";

/** An action that is left out, or false, is not on offer. */
export type Commands = Partial<Record<Action, false | ((fine: boolean) => void)>>;

function directions(controls: ShotControls, upright: boolean): Commands {
  const go = (x: number, y: number) => (fine: boolean) => {
    const reach = fine ? 1 : 12;
    if (controls.hand.carried.peek() !== null)
      controls.hand.carryBy(ontoTable(upright, x * reach, y * reach));
    else if (controls.spinning.peek()) stepTip(controls, x ? "side" : "height", x || -y, fine);
    else if (x) stepAim(controls, x, fine);
    else stepPower(controls, -y, fine);
  };
  return { left: go(-1, 0), right: go(1, 0), up: go(0, -1), down: go(0, 1) };
}

/** Picks up the ball that is aimed at, and each time after that the next one. */
function pickNext({ hand, guide }: ShotControls): void {
  const carried = hand.carried.peek();
  hand.drop();
  const balls = hand.balls.peek();
  hand.lift(
    carried === null ? (guide.peek().target ?? balls.findIndex(isWhite)) : (carried + 1) % balls.length,
  );
}

/** Calls the next pocket for the 8, or switches a push-out on or off. */
function declaring({ source, declared, called }: ShotControls): Commands["declare"] {
  const pocket = called.value;
  if (pocket === undefined && source.view.value.call !== "may-push-out") return false;
  return () => {
    if (pocket !== undefined) declared.value = { pocket: ((pocket ?? -1) + 1) % 6 };
    else declared.value = declared.peek().pushOut ? {} : { pushOut: true };
  };
}

function settingUp(controls: ShotControls, upright: boolean): Commands {
  const { source, hand, spinning, playback } = controls;
  const view = source.view.value;
  const last = playback.last.value;
  const practising = view.mode === "practice";
  const shoot = () => (hand.carried.peek() === null ? controls.shoot() : hand.drop());
  const help = source.help.value;
  /** What is free to do in practice is asked about first in a match. So is the first help. */
  const ask = (type: Question) => () => {
    if (practising || (help?.used && (type === "hint" || type === "undo"))) controls.decide(type);
    else controls.asking.value = type;
  };
  return {
    ...directions(controls, upright),
    harder: (fine) => stepPower(controls, 1, fine),
    softer: (fine) => stepPower(controls, -1, fine),
    top: (fine) => stepTip(controls, "height", 1, fine),
    screw: (fine) => stepTip(controls, "height", -1, fine),
    leftSide: (fine) => stepTip(controls, "side", -1, fine),
    rightSide: (fine) => stepTip(controls, "side", 1, fine),
    raise: (fine) => stepElevation(controls, 1, fine),
    lower: (fine) => stepElevation(controls, -1, fine),
    shoot,
    next() {
      if (spinning.peek() || hand.carried.peek() !== null) shoot();
      else spinning.value = true;
    },
    reset: () => controls.restore(),
    inD: (practising || view.inHand) && (() => hand.liftWhite()),
    rerack: (practising || source.rules.mayRerack(view.call)) && ask("rerack"),
    pass: source.rules.mayPass(view.call) && ask("pass"),
    declare: declaring(controls),
    hint: help !== undefined && view.balls.length > 1 && ask("hint"),
    pick: practising && (() => pickNext(controls)),
    retake: practising
      ? last !== null && (() => controls.arrange(last.trajectory))
      : help?.mayUndo && ask("undo"),
  };
}

export function commandsFor(controls: ShotControls, upright: boolean, skip: () => void): Commands {
  const { source, playback } = controls;
  const view = source.view.value;
  const rolling = playback.rolling.value;
  // Against the clock the balls take the time that they take, so there is nothing to gain by skipping.
  const timed = view.mode === "speed" && !view.over && (rolling?.showing === "own" || source.mayMove.value);
  const replay = !timed && playback.last.value !== null && (() => playback.replay());
  if (rolling) return { replay, reset: !timed && skip };
  if (controls.active.value) return { ...settingUp(controls, upright), replay };
  const nominate = (colour: "red" | "yellow") =>
    source.mayMove.value && (() => source.send({ type: "nominate", colour }));
  return { replay, red: nominate("red"), yellow: nominate("yellow") };
}

/** Only these repeat while their key is held. */
const HELD = /^(left|right|up|down|harder|softer|top|screw|raise|lower)/;

const presses = (code: string) => /^(Space|Enter|NumpadEnter)$/.test(code);

/** `control` is one that the player has moved to by keyboard. It keeps the keys that work it. */
export function obey(
  event: KeyboardEvent,
  control: Element | null,
  commands: Commands,
  playing: boolean,
): void {
  const { code } = event;
  if (control?.matches("input, select, [role=slider]") && code.startsWith("Arrow")) return;
  if (control?.matches("button, a, summary") && presses(code)) return;
  const action = actionsOf(code).find((one) => commands[one]);
  const command = action && commands[action];
  // A Space that comes too early to shoot must not press whichever button was last clicked.
  if (command || (playing && presses(code))) event.preventDefault();
  if (command && (!event.repeat || HELD.test(action))) command(event.shiftKey);
}
