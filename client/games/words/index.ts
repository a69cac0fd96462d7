import { Lock } from "lucide-preact";
import { isForAnother } from "#games/contract/seats.ts";
import type { Options } from "#games/words/options.ts";
import type { Move } from "#games/words/state.ts";
import type { View } from "#games/words/view.ts";
import { addMessages } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import english from "#messages/en/words.ts";
import { me } from "../../player/me.ts";
import type { GameUi } from "../../table/game.ts";
import { otherPeople } from "../../table/seats.ts";
import { deferred } from "../../ui/deferred.tsx";
import { dailyResult } from "./daily.tsx";
import { dock } from "./dock.tsx";
import { screenOffer } from "./party/screen-offer.tsx";
import { loadVersions, versions, type WholeRules, type WordsRules } from "./rules.ts";
import { Screen } from "./screen.tsx";
import { command } from "./table.ts";
import { rankingLine } from "./text.tsx";

addMessages(english);

const ui: GameUi<View, Move, Options, WholeRules, WordsRules> = {
  rules: versions,
  loadRules: loadVersions,
  seatName(seat) {
    const number = seat + 1;
    return t`Player ${number}`;
  },
  ranking(options, seats) {
    const shared = seats.filter(({ kind }) => kind === "me").length > 1;
    const live = options.pace === "live";
    if (shared && live) {
      return {
        ranked: false,
        text: t`Unranked. Live, seats on one device must share one clock. Choose “In our own time” to take turns.`,
      };
    }
    const reason = shared ? "words.unranked.shared-device" : versions[0].whyUnranked(options);
    if (options.daily) return { ranked: true, text: t`One board for everyone today, and one attempt each.` };
    return { ranked: !reason, text: rankingLine(reason, !live && seats.some(isForAnother)) };
  },
  loadOptionPhrases: () => import("./option-phrases.ts"),
  Screen,
  OptionsForm: deferred(() => import("./options/form.tsx")),
  ReplayScreen: deferred(() => import("./replay/screen.tsx")),
  HowToPlay: deferred(() => import("./how-to-play.tsx")),
  BigScreen: deferred(() => import("./big-screen/screen.tsx")),
  dock,
  keepsTotals: (options) => options.rounds > 0,
  resignable: (table) => otherPeople(table).length > 0 && table.state.phase !== "review",
  menu(session) {
    const { state, options, result, you, host, closable } = session.table.value;
    const mayClose = you.length > 0 && (state.everyonePlayed || host.playerId === me.value?.id);
    const offers = [screenOffer(session) ?? []].flat();
    if (result || state.closed || options.daily || !mayClose || !closable) return offers;
    const runOut = options.pace === "async" && options.seconds > 0;
    return [
      ...offers,
      {
        label: t`Close the table`,
        Icon: Lock,
        run: () => command(session, "close"),
        warning: runOut
          ? t`Nobody else will be able to start. Rounds under way will run out first.`
          : t`Every round will end now.`,
      },
    ];
  },
  offline: {
    Supplies: deferred(() => import("./offline/supplies.tsx"), { quiet: true }),
    loadResources: async ({ language = "en" }) =>
      (await import("./offline/dictionary.ts")).loadResources(language),
  },
  daily: { result: dailyResult, after: { label: msg`Another board`, href: "/new/words?way=alone" } },
};

export default ui;
