import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useGuard } from "./input/guard.ts";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <header>
          <h2>{title}</h2>
          <button
            type="button"
            class="button quiet icon"
            aria-label={t({ message: "Close", context: "A dialog" })}
            onClick={onClose}
          >
            <X />
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Props {
  verb: string;
  onConfirm(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ verb, onConfirm, children, ...sheet }: ConfirmProps) {
  const confirm = () => {
    sheet.onClose();
    onConfirm();
  };
  return (
    <Sheet {...sheet}>
      <p>{children}</p>
      <div class="row">
        <button type="button" class="button danger" {...useGuard()} onClick={confirm}>
          {verb}
        </button>
        <button type="button" class="button" onClick={sheet.onClose}>
          {t`Not now`}
        </button>
      </div>
    </Sheet>
  );
}
