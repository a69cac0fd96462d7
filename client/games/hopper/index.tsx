import { DoorClosed } from "lucide-preact";
import { BOARD } from "#games/hopper/descriptor.ts";
import type { Move, Options, View } from "#games/hopper/state.ts";
import { addMessages, explain } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import english from "#messages/en/hopper.ts";
import { me } from "../../player/me.ts";
import type { GameUi, MenuItem } from "../../table/game.ts";
import { deferred } from "../../ui/deferred.tsx";
import { toast } from "../../ui/messages.tsx";
import { dailyResult } from "./daily.tsx";
import type { HopperSession } from "./play/live-run.ts";
import { Screen } from "./play/screen.tsx";
import { type HopperRules, versions } from "./rules.ts";
import { optionsMenuItem } from "./settings.ts";
import { describeUnranked } from "./text.ts";

addMessages(english);

const AfterRun = deferred(() => import("./dock.tsx"), { quiet: true });

function closing(session: HopperSession): MenuItem[] {
  const { result, seats, you, state, host, waitingOn, closable } = session.table.value;
  const mayClose = host.playerId === me.value?.id || waitingOn.length === 0;
  if (result || seats.length === 1 || you.length === 0 || state.closed || !mayClose || !closable) return [];
  return [
    {
      label: t`Close the table`,
      Icon: DoorClosed,
      warning: t`Nobody else will be able to start. Runs under way play on, and then the replay opens.`,
      run: () =>
        session.send({ type: "close" }, you[0]).then((refusal) => refusal && toast(explain(refusal))),
    },
  ];
}

const ui: GameUi<View, Move, Options, HopperRules> = {
  rules: versions,
  seatName(seat) {
    const number = seat + 1;
    return t`Player ${number}`;
  },
  ranking(options, seats) {
    const reason = versions[0].whyOptionsAreUnranked(options);
    if (reason) return { ranked: false, text: describeUnranked(reason) };
    if (options.daily)
      return { ranked: true, text: t`One attempt, on the same stages as everyone else today.` };
    const text =
      seats.length > 1
        ? t`The first run counts for the leaderboard, as long as nobody reaches a stage ahead of it. The others race its ghost, and count at this table.`
        : t`Your score will count for the leaderboard.`;
    return { ranked: true, text };
  },
  loadOptionPhrases: () => import("./option-phrases.ts"),
  Screen,
  OptionsForm: deferred(() => import("./options-form.tsx")),
  ReplayScreen: deferred(() => import("./replay/screen.tsx")),
  HowToPlay: deferred(() => import("./how-to-play.tsx")),
  menu: (session) => [optionsMenuItem(), ...closing(session)],
  dock(session) {
    const { state, result, invited } = session.table.value;
    if (state.status === "playing") AfterRun.preload();
    if (state.status !== "over" || session.busy.value || result || invited?.length) return undefined;
    return <AfterRun session={session} />;
  },
  // Alone, quitting does the same and keeps the score.
  resignable: ({ seats, state }) => seats.length > 1 && state.status !== "over",
  daily: {
    result: (table) =>
      dailyResult(table, versions.find(({ game }) => game.rules === table.rules) ?? versions[0]),
    after: { label: msg`Play an ordinary run`, href: `/new/hopper?board=${BOARD}` },
  },
  pages: {
    practice: deferred(() => import("./pages/practice.tsx")),
    race: deferred(() => import("./pages/race.tsx")),
  },
};

export default ui;
