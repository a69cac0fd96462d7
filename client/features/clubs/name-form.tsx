import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { Problem } from "../../ui/states.tsx";

interface Props {
  name?: string;
  verb: string;
  onSubmit(name: string): Promise<unknown>;
  /** Fields that come first. */
  children?: ComponentChildren;
}

export function ClubNameForm({ name = "", verb, onSubmit, children }: Props) {
  const [typed, setTyped] = useState(name);
  const [problem, setProblem] = useState("");
  const { busy, submit } = useAction(setProblem);
  return (
    <form class="stack" onSubmit={submit(() => onSubmit(typed).then(() => setProblem("")))}>
      {children}
      <div class="inline-form">
        <input
          class="input"
          aria-label={t`The club’s name`}
          placeholder={t`The club’s name`}
          autocapitalize="words"
          dir="auto"
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class={name ? "button" : "button primary"} disabled={busy}>
          {verb}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
