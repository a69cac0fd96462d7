import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { descriptor } from "#games/pool/descriptor.ts";
import { ENGLISH } from "#games/pool/physics/constants.ts";
import type { Match, Move, Options, View } from "#games/pool/state.ts";
import { say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import type { GuideStep } from "../../../table/guide/step.ts";
import { openLocalSession } from "../../../table/session/local.ts";
import type { Session } from "../../../table/session/session.ts";
import { StandIns } from "../../stand-ins.ts";
import { hasShot, useShotControls } from "../controls/shot-controls.ts";
import { drawLine } from "../draw/picture.ts";
import { Scene } from "../play/scene.tsx";
import { sourceOf } from "../play/source.ts";
import { loadVersions, type WholeRules } from "../rules.ts";
import { atLesson, LESSONS, type Lesson, type Outcome, outcomeOf } from "./lessons.ts";

type LessonSession = Session<View, Move, Options, WholeRules>;

const IN_OFF = msg`The white went down too, which is a foul. Hit it more softly, or lower.`;

const TEXT = {
  aim: {
    title: msg`Aim`,
    task: msg`Drag on the table until the red’s line points at the corner pocket. The wheel is for fine aim. Then press Shoot.`,
    passed: msg`Potted. A pot keeps you at the table.`,
    missed: msg`Not quite. The short yellow line shows where the red will go.`,
  },
  power: {
    title: msg`Power`,
    task: msg`This one is lined up. Pull the power bar down about a third, and let go. Too hard, and the white follows it in.`,
    passed: msg`Just right. A gentle shot keeps the white under control.`,
    missed: msg`It stayed up. Leave the aim alone, and pull a little further.`,
  },
  spin: {
    title: msg`Spin`,
    task: msg`Press Spin, and put the red dot at the bottom of the ball. Then shoot, and the white will come back over the blue line.`,
    passed: msg`That is screw. Hitting high does the opposite, and the white runs on.`,
    missed: msg`The red stayed up. Keep the dot midway between the sides.`,
  },
  black: {
    title: msg`The black`,
    task: msg`Your reds are gone, so the black wins the frame. Aim, choose the power, and keep the white out of the pockets.`,
    passed: msg`You won the frame. After a real one, the review shows what you could have played.`,
    missed: msg`Close. Point the black’s line at the middle of the pocket.`,
  },
} satisfies Record<Lesson["id"], unknown>;

function describe({ id }: Lesson, outcome: Outcome): string {
  if (outcome === "short") return t`Potted, but the white did not come back. Put the dot lower.`;
  return say(outcome === "in-off" ? IN_OFF : TEXT[id][outcome]);
}

const names = () => [t({ message: "Learner", context: "name in the guide" }), t`Coach`];

async function open(lesson: Lesson): Promise<LessonSession> {
  const [rules] = await loadVersions();
  const start: WholeRules["game"]["start"] = (...from) => {
    const state = rules.game.start(...from);
    return { ...state, view: atLesson(state.view as Match, lesson) };
  };
  const { session } = await openLocalSession({
    descriptor,
    rules: [{ ...rules, game: { ...rules.game, start } }],
    options: { ...descriptor.defaults, first: 0 },
    seats: [{ kind: "me" }, { kind: "me" }],
    names: names(),
  });
  return session as LessonSession;
}

/** The usual scene, for one shot. */
function LessonScene({ session, lesson: { opening, within } }: { session: LessonSession; lesson: Lesson }) {
  const controls = useShotControls(() => ({
    ...sourceOf(session, new StandIns(session), names()),
    mayMove: computed(() => session.table.value.version + session.pending.value.length === 0),
  }));
  const isRolling = controls.playback.rolling.value !== null;
  useLayoutEffect(() => {
    hasShot.value = true;
    controls.setUp({ type: "shot", ...opening });
    if (within === undefined) return;
    const line = [0, ENGLISH.table.length].map((x) => ({ x, y: within }));
    controls.note.value = { marks: (pen, hair) => drawLine(pen, line, "#8fe3ff", 1.5 * hair) };
  }, []);
  useLayoutEffect(() => {
    session.busy.value = isRolling;
  }, [isRolling]);
  return <Scene controls={controls} seated />;
}

export default function steps(): GuideStep[] {
  return LESSONS.map(
    (lesson): GuideStep<LessonSession> => ({
      title: say(TEXT[lesson.id].title),
      task: say(TEXT[lesson.id].task),
      open: () => open(lesson),
      draw: (session) => <LessonScene session={session} lesson={lesson} />,
      judge({ table }) {
        const { version, state } = table.value;
        if (version === 0) return null;
        const outcome = outcomeOf(lesson, state as Match);
        return { passed: outcome === "passed", text: describe(lesson, outcome) };
      },
    }),
  );
}
