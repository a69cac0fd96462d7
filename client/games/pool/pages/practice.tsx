import { useEffect, useReducer, useState } from "preact/hooks";
import { NUMBERED_VARIANTS, type Variant } from "#games/pool/balls.ts";
import type { Move, View } from "#games/pool/state.ts";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import { useTitle } from "../../../player/title.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import { Pending } from "../../../ui/states.tsx";
import { preference } from "../../../ui/storage.ts";
import { Screen } from "../play/screen.tsx";
import { nameVariant, VariantChoice } from "../variants.tsx";
import { LocalPage, openPool, practiceAt } from "./local-page.tsx";

const lastChosen = preference<Variant | null>("pool-practice-game", null);

const open = (variant: Variant, onChangedElsewhere: () => void) =>
  openPool({
    ...practiceAt(variant),
    names: [t({ message: "You", context: "who potted" })],
    slot: variant ? `pool-practice-${variant}` : "pool-practice",
    onChangedElsewhere,
    condense: ({ balls }: View): Move => ({ type: "arrange", balls }),
  });

/** A practice table for each game, kept on this device. */
export default function Practice() {
  const [opening, reopen] = useReducer<number, void>((count) => count + 1, 0);
  const [isChoosing, setChoosing] = useState(false);
  const variant = NUMBERED_VARIANTS.find((one) => one === lastChosen.value);
  const load = useLoad(
    `${variant} ${opening}`,
    () => open(variant, reopen),
    ({ session }) => session.close(),
  );
  const session = load.value?.session;
  const table = session?.table.value;
  const game = nameVariant(variant);
  useTitle(t`Pool practice`);

  // The rules close practice that is left idle, so a page that has stayed open begins again.
  useEffect(() => {
    if (table?.status === "finished") reopen();
  }, [table?.status]);

  return (
    <LocalPage
      caption={variant ? t`${game} · practice` : t`Pool · practice`}
      status={session?.headline.value ?? ""}
      variant={variant}
      tools={<button type="button" class="button quiet" onClick={() => setChoosing(true)}>{t`Game`}</button>}
    >
      {session ? <Screen key={`${table?.id} ${opening}`} session={session} /> : <Pending load={load} />}
      {isChoosing && (
        <Sheet title={t`What to practise`} onClose={() => setChoosing(false)}>
          <VariantChoice
            value={variant}
            onChange={(chosen) => {
              lastChosen.value = chosen ?? null;
            }}
          />
        </Sheet>
      )}
    </LocalPage>
  );
}
