import { t } from "#i18n/macro.ts";
import "./prompt.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useAction } from "../../../net/use-action.ts";
import { ConfirmButton } from "../../../ui/controls/confirm.tsx";
import { useGuard } from "../../../ui/input/guard.ts";

interface Action {
  label: string;
  run(): Promise<unknown>;
  /** For what cannot be undone. */
  askFirst?: { question: string; warning: string };
}

interface Props {
  children: ComponentChildren;
  /** The first is the main one. */
  actions?: Action[];
  onDismiss?(): void;
  dismissLabel?: string;
}

/** A question or a piece of news. It goes beside the dock, clear of the board and the scores. */
export function Prompt({ children, actions = [], onDismiss, dismissLabel = t`No thanks` }: Props) {
  const { busy, run } = useAction();
  const guard = useGuard(actions.map(({ label }) => label).join());
  return (
    <section class="prompt" aria-label={t`A question for you`} {...guard}>
      <p role="status">{children}</p>
      {actions.map(({ label, run: action, askFirst }, i) => {
        const shared = { class: i === 0 ? "button primary" : "button", disabled: busy };
        return askFirst ? (
          <ConfirmButton key={label} label={label} {...shared} {...askFirst} onConfirm={() => run(action)} />
        ) : (
          <button key={label} type="button" {...shared} onClick={() => run(action)}>
            {label}
          </button>
        );
      })}
      {onDismiss && (
        <button type="button" class="button quiet icon" aria-label={dismissLabel} onClick={onDismiss}>
          <X />
        </button>
      )}
    </section>
  );
}
