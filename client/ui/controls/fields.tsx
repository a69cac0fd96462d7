import { useId } from "preact/hooks";

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  hint?: string | undefined;
}

interface ChoiceProps<T> extends FieldProps<T> {
  choices: readonly (readonly [value: T, label: string])[];
  /** Leaves the label to screen readers. */
  bare?: boolean;
}

export const Hint = ({ text }: { text: string | undefined }) =>
  text ? <small class="soft">{text}</small> : null;

/** One of a few, side by side. */
export function Segments<T>({ label, value, onChange, hint, choices, bare }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      <div class="segments">
        {choices.map(([choice, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            {text}
          </label>
        ))}
      </div>
      <Hint text={hint} />
    </fieldset>
  );
}

/** One of many, in a menu. */
export function Select<T>({ label, value, onChange, hint, choices, bare }: ChoiceProps<T>) {
  const choose = (index: number) => choices[index] && onChange(choices[index][0]);
  return (
    <label class="field">
      <span class={bare ? "unseen" : undefined}>{label}</span>
      <select class="input" onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, text]) => (
          <option key={text} selected={choice === value}>
            {text}
          </option>
        ))}
      </select>
      <Hint text={hint} />
    </label>
  );
}

export function Toggle({
  label,
  value,
  onChange,
  hint,
  disabled = false,
}: FieldProps<boolean> & { disabled?: boolean }) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        disabled={disabled}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        <Hint text={hint} />
      </span>
    </label>
  );
}
