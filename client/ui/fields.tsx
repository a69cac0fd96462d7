import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { Problem } from "./states.tsx";
import { useValidity } from "./validation.ts";

interface FieldProps<T> {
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

const Hint = ({ text }: { text: string | undefined }) => (text ? <small class="soft">{text}</small> : null);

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

interface NumberProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
}

function problemWith(text: string, min: number, max: number, step: number): string | null {
  const number = text === "" ? Number.NaN : Number(text);
  if (!Number.isInteger(number) || number < min || number > max)
    return t`Choose a whole number from ${min} to ${max}.`;
  const below = number - ((number - min) % step);
  const above = below + step;
  return below === number ? null : t`Choose ${below} or ${above}.`;
}

/** It reports only valid numbers. It keeps any other as typed, says what is wrong, and holds up its form. */
export function NumberField({ label, value, onChange, hint, min, max, step = 1 }: NumberProps) {
  // What was typed stands until the value is changed from outside.
  const [typed, setTyped] = useState({ text: String(value), value });
  if (typed.value !== value) setTyped({ text: String(value), value });
  const problem = problemWith(typed.text, min, max, step);
  const { id, field } = useValidity(problem);

  function type(text: string): void {
    const valid = problemWith(text, min, max, step) === null;
    setTyped({ text, value: valid ? Number(text) : value });
    if (valid) onChange(Number(text));
  }

  // A number that was out of range may have come into it, because another option moved the limits.
  useLayoutEffect(() => {
    if (!problem && Number(typed.text) !== typed.value) type(typed.text);
  }, [problem]);

  return (
    <div class="checked-field">
      <label class="field">
        <span>{label}</span>
        <input
          class="input"
          type="number"
          inputmode="numeric"
          {...{ min, max, step, ...field }}
          value={typed.text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Hint text={hint} />
      </label>
      <Problem id={id} text={problem} />
    </div>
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
