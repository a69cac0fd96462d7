import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../sheet.tsx";

interface Props {
  class?: string;
  /** The button's text. With `children`, such as an icon, it is left to screen readers. */
  label: string;
  children?: ComponentChildren;
  disabled?: boolean;
  /** The dialog's title, such as "Ban Ann?". */
  question: string;
  /** What will happen. */
  warning: string;
  /** The text of the button that goes ahead. By default it is the label. */
  verb?: string;
  onConfirm(): void;
}

/** A button for something that cannot be undone. It asks first, and a double tap does not answer. */
export function ConfirmButton(props: Props) {
  const { class: look = "button", label, children, disabled, question, warning, verb = label } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={look}
        disabled={disabled}
        aria-label={children ? label : undefined}
        onClick={() => setAsking(true)}
      >
        {children ?? label}
      </button>
      {asking && (
        <Confirm title={question} verb={verb} onConfirm={props.onConfirm} onClose={() => setAsking(false)}>
          {warning}
        </Confirm>
      )}
    </>
  );
}
