import { useState } from "preact/hooks";
import type { Unranked } from "#games/hopper/state.ts";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { nameOf } from "../../../table/seats.ts";
import { deferred } from "../../../ui/deferred.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { Painting } from "../draw/painting.tsx";
import { drawLogo, LOGO_SIZE } from "../draw/sprites/logo.ts";
import { showsOptions } from "../settings.ts";
import { describeUnranked } from "../text.ts";
import type { HopperSession } from "./live-run.ts";
import { Choice, Panel } from "./panel.tsx";
import { Scores } from "./scores.tsx";

const HowToPlay = deferred(() => import("../how-to-play.tsx"));
const Credits = deferred(() => import("./credits.tsx"));

interface Props {
  session: HopperSession;
  unranked: Unranked | null;
  onPlay(): void;
}

export function Title({ session, unranked, onPlay }: Props) {
  const table = session.table.value;
  const { seat, closed, standings } = table.state;
  const [open, setOpen] = useState<"help" | "credits" | null>(null);
  const close = () => setOpen(null);
  const mayPlay = seat !== null && !closed && table.waitingOn.includes(seat);
  const hasGhosts = standings.some(({ status }) => status === "over");
  const name = isolate(nameOf(table.seats[seat ?? -1]));
  return (
    <>
      <Painting class="hopper-logo" {...LOGO_SIZE} paint={drawLogo} />
      <Panel key={mayPlay} label={t`Menu`}>
        <Scores session={session} />
        {table.options.mode === "endless" && <p>{t`Endless: keep the chain going`}</p>}
        {mayPlay && unranked && (
          <p class="soft">
            {hasGhosts
              ? t`Race the ghosts. This run counts here, and not on the leaderboard.`
              : describeUnranked(unranked)}
          </p>
        )}
        {mayPlay && !unranked && table.options.daily && (
          <p class="soft">{t`One attempt at today’s challenge.`}</p>
        )}
        {mayPlay && (
          <Choice main onClick={onPlay}>
            {table.you.length > 1 ? t`Play as ${name}` : t`Play`}
          </Choice>
        )}
        <Choice onClick={() => setOpen("help")}>{t`Instructions`}</Choice>
        {table.you.length > 0 && (
          <>
            <Choice
              onClick={() => {
                showsOptions.value = true;
              }}
            >
              {t`Options`}
            </Choice>
            <a class="button" href={`/leaderboards/${session.rules.boardFor(table.options)}`}>
              {t`High scores`}
            </a>
            <Choice onClick={() => setOpen("credits")}>{t`Credits`}</Choice>
          </>
        )}
      </Panel>
      {open && (
        <Sheet title={open === "help" ? t`How to play` : t`Credits`} onClose={close}>
          {open === "help" ? <HowToPlay /> : <Credits />}
        </Sheet>
      )}
    </>
  );
}
