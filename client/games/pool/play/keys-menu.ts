import { signal } from "@preact/signals";
import { Keyboard } from "lucide-preact";
import { t } from "#i18n/macro.ts";
import type { MenuItem } from "../../../table/game.ts";

export const keysOpen = signal(false);

export const keysMenuItem = (): MenuItem => ({
  label: t`Keys`,
  Icon: Keyboard,
  run() {
    keysOpen.value = true;
  },
});
