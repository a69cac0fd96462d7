import { CircleHelp, Menu as MenuIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import type { MenuItem } from "../../game.ts";
import { MenuList, soundMenuItem } from "./menu-list.tsx";

interface Props<Options> {
  title: string;
  HowToPlay: ComponentType<{ options?: Options }>;
  options?: Options | undefined;
  items: MenuItem[];
}

/** The menu of a game that is played on this device, with no table. */
export function LocalMenu<Options>({ title, HowToPlay, options, items }: Props<Options>) {
  const [open, setOpen] = useState<"menu" | "help" | MenuItem | null>(null);
  const help = { label: t`How to play`, Icon: CircleHelp, run: () => setOpen("help") };
  return (
    <>
      <button
        type="button"
        class="button quiet icon"
        aria-label={t`Table menu`}
        onClick={() => setOpen("menu")}
      >
        <MenuIcon />
      </button>
      {open === "help" ? (
        <Sheet title={t`How to play`} onClose={() => setOpen(null)}>
          <HowToPlay options={options} />
        </Sheet>
      ) : (
        open && (
          <MenuList title={title} items={[help, soundMenuItem(), ...items]} open={open} setOpen={setOpen} />
        )
      )}
    </>
  );
}
