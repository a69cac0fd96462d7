import { Menu as MenuIcon } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { deferred } from "../../../ui/deferred.tsx";
import type { TableProps } from "../props.ts";
import type { MenuPage } from "./menu-sheets.tsx";

const MenuSheets = deferred(() => import("./menu-sheets.tsx"), { quiet: true });

export function Menu(props: TableProps) {
  const [open, setOpen] = useState<MenuPage>(null);
  useEffect(MenuSheets.preload, []);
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
      {open && <MenuSheets {...props} open={open} setOpen={setOpen} />}
    </>
  );
}
