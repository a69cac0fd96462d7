import "./menu.css";
import { Volume2, VolumeX } from "lucide-preact";
import { t } from "#i18n/macro.ts";
import { Confirm, Sheet } from "../../../ui/sheet.tsx";
import { soundOn } from "../../../ui/sound.ts";
import type { MenuItem } from "../../game.ts";

export const soundMenuItem = (): MenuItem => ({
  label: soundOn.value ? t`Turn sound off` : t`Turn sound on`,
  Icon: soundOn.value ? VolumeX : Volume2,
  run: () => {
    soundOn.value = !soundOn.value;
  },
});

interface Props {
  title: string;
  items: MenuItem[];
  /** The list itself, or the item that is being asked about. */
  open: "menu" | MenuItem;
  setOpen(open: MenuItem | null): void;
}

const asQuestion = (action: string) => t`${action}?`;

/** A menu's lines. One that has a warning is asked about first. */
export function MenuList({ title, items, open, setOpen }: Props) {
  const close = () => setOpen(null);
  if (open !== "menu")
    return (
      <Confirm title={asQuestion(open.label)} verb={open.label} onConfirm={open.run} onClose={close}>
        {open.warning}
      </Confirm>
    );
  const choose = (item: MenuItem) => {
    setOpen(item.warning ? item : null);
    if (!item.warning) item.run();
  };
  return (
    <Sheet title={title} onClose={close}>
      <div class="menu">
        {items.map((item) => (
          <button
            key={item.label}
            type="button"
            class={item.warning ? "button quiet danger" : "button quiet"}
            onClick={() => choose(item)}
          >
            <item.Icon /> {item.label}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
