// A field keeps whatever is typed in it. While that is wrong, the field says why and its form cannot be sent.
import { useId, useLayoutEffect, useRef } from "preact/hooks";

/**
 * Ties a problem, or null, to a field. Spread `field` on the input, and show `<Problem id={id} text={problem} />`
 * under it. Sending the form then unfolds the field, moves to it and gives the reason.
 */
export function useValidity<Field extends HTMLInputElement | HTMLTextAreaElement = HTMLInputElement>(
  problem: string | null,
) {
  const ref = useRef<Field>(null);
  const id = useId();
  useLayoutEffect(() => ref.current?.setCustomValidity(problem ?? ""), [problem]);
  return {
    id,
    field: { ref, "aria-invalid": Boolean(problem), "aria-describedby": problem ? id : undefined },
  };
}

/** A browser refuses in silence to send a form whose invalid field is folded away. This holds for every form. */
export function unfoldInvalidFields(): void {
  function unfold({ target }: Event): void {
    if (!(target instanceof Element)) return;
    for (const fold of document.querySelectorAll("details")) if (fold.contains(target)) fold.open = true;
  }
  addEventListener("invalid", unfold, true);
}
