import { signal } from "@preact/signals";
import { Tv } from "lucide-preact";
import { t } from "#i18n/macro.ts";
import type { MenuItem } from "../../../table/game.ts";
import { isLocal } from "../../../table/seats.ts";
import { deferred } from "../../../ui/deferred.tsx";
import type { WordsSession } from "../table.ts";
import { isHost } from "./party.ts";

const ScreenSheet = deferred(() => import("./screen-sheet.tsx"), { quiet: true });

/** The table whose sheet is open. */
const openAt = signal<string | null>(null);

/** Null unless the viewer can grant one. */
export function screenOffer({ table: { value: table }, descriptor }: WordsSession): MenuItem | null {
  if (!isHost(table) || isLocal(table) || table.rematch || !descriptor.hasBigScreen?.(table.options))
    return null;
  const run = () => {
    openAt.value = table.id;
  };
  return { label: t`Show on a TV`, Icon: Tv, run };
}

export function ScreenOfferSheet({ id }: { id: string }) {
  const close = () => {
    openAt.value = null;
  };
  return openAt.value === id ? <ScreenSheet id={id} onClose={close} /> : null;
}
