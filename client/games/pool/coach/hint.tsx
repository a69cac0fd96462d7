import { useLayoutEffect } from "preact/hooks";
import type { Hint as Answer } from "#games/pool/coach/advice.ts";
import { t } from "#i18n/macro.ts";
import { askCoach } from "../../../table/review/coach-worker.ts";
import { announce } from "../../../ui/messages.tsx";
import type { Note, ShotControls } from "../controls/shot-controls.ts";
import { type Question, startCoach } from "./coach.ts";
import { marksOf } from "./marks.ts";
import { describeHint } from "./text.ts";

/** Keeps the coach's shot on the table for as long as it is mounted. */
export default function Hint({ controls }: { controls: ShotControls }) {
  const { source, note } = controls;
  const view = source.view.value;

  function noteOf(hint: Answer): Note {
    const text = describeHint(hint, view);
    if (!("shot" in hint)) return { text };
    const move = hint.shot;
    const shown = { text, marks: marksOf(source.rules, { view, move }, "advised") };
    function run(): void {
      controls.setUp(move);
      note.value = shown;
    }
    return { ...shown, action: { label: t`Set it up`, run } };
  }

  useLayoutEffect(() => {
    function show(next: Note): void {
      note.value = next;
      announce(next.text ?? "");
    }
    note.value = null;
    const stop = askCoach<Answer>(startCoach(), { hintFor: view } satisfies Question, {
      onVerdict: (hint) => show(noteOf(hint)),
      onFailure: () => show({ text: t`The coach did not load.` }),
    });
    return () => {
      stop();
      note.value = null;
    };
  }, [JSON.stringify(view.balls)]);
  return null;
}
