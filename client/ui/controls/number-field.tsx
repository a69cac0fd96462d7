import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { Problem } from "../states.tsx";
import { type FieldProps, Hint } from "./fields.tsx";
import { useValidity } from "./validation.ts";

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
