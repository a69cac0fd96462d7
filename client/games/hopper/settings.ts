import { computed, signal } from "@preact/signals";
import { Settings as SettingsIcon } from "lucide-preact";
import { t } from "#i18n/macro.ts";
import type { MenuItem } from "../../table/game.ts";
import { preference } from "../../ui/storage.ts";

/** How the game looks and sounds on this device. None of it reaches the rules. */
const STANDARD = {
  palette: "normal" as "normal" | "bright",
  detail: "full" as "full" | "stripped",
  scrolling: "limited" as "continuous" | "limited" | "none",
  /** From 0 to 10. */
  volume: 7,
  music: true,
  fullScreen: false,
  batterySaver: false,
};

export type Settings = typeof STANDARD;

const chosen = preference<Partial<Settings>>("hopper:settings", {});

export const settings = computed((): Settings => ({ ...STANDARD, ...chosen.value }));

/** The furthest classic stage that has been played on this device. */
export const stageReached = preference("hopper:reached", 1);

/** The title, the pause screen and the table's menu all open the same sheet. */
export const showsOptions = signal(false);

export const optionsMenuItem = (): MenuItem => ({
  label: t`Options`,
  Icon: SettingsIcon,
  run: () => {
    showsOptions.value = true;
  },
});

export function changeSettings(change: Partial<Settings>): void {
  chosen.value = { ...chosen.value, ...change };
}

/** Browsers allow this only in answer to a press, and a refusal leaves the game in its window. */
export function applyFullScreen(): void {
  const { fullScreen } = settings.peek();
  if (!document.fullscreenEnabled || fullScreen === Boolean(document.fullscreenElement)) return;
  (fullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
