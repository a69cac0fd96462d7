import { RefreshCw, Square } from "lucide-preact";
import type { Move, Options, View } from "#games/spheres/state.ts";
import { addMessages, explain, say } from "#i18n/i18n.ts";
import { msg, plural, t } from "#i18n/macro.ts";
import english from "#messages/en/spheres.ts";
import type { GameUi } from "../../table/game.ts";
import { activeSeats, otherPeople } from "../../table/seats.ts";
import { deferred } from "../../ui/deferred.tsx";
import { toast } from "../../ui/messages.tsx";
import { Screen } from "./play/screen.tsx";
import { type SpheresRules, versions } from "./rules.ts";
import { startBots } from "./start-bots.ts";
import { dailyResult, seatName } from "./text.ts";

addMessages(english);

const ui: GameUi<View, Move, Options, SpheresRules> = {
  rules: versions,
  seatName,
  ranking(options, seats) {
    if (options.daily)
      return {
        ranked: true,
        text: t`One attempt: five turns from the same position as everyone else, against computers that always take the most points.`,
      };
    if (seats.filter(({ kind }) => kind === "me").length > 1)
      return { ranked: false, text: t`Unrated. Ratings are for games with one seat each, by link.` };
    const reason = versions[0].whyUnranked(options, seats);
    const why = reason && say(reason);
    return { ranked: !why, text: why ? t`Unranked. ${why}` : t`Your score will count for the leaderboard.` };
  },
  offline: { startBots },
  review: { Screen: deferred(() => import("./coach/review.tsx")), isFor: ({ daily }) => !daily },
  loadGuide: () => import("./coach/guide.tsx"),
  loadOptionPhrases: () => import("./option-phrases.ts"),
  Screen,
  OptionsForm: deferred(() => import("./options-form.tsx")),
  ReplayScreen: deferred(() => import("./replay/screen.tsx")),
  HowToPlay: deferred(() => import("./how-to-play.tsx")),
  tell({ state, you: [seat = 0], waitingOn: [next = 0] }) {
    const [mine, yours] = [state.scores[seat] ?? 0, state.scores[next] ?? 0];
    return t`Your turn at Spheres. I have ${plural(mine, { one: "# point", other: "# points" })} to your ${yours}.`;
  },
  menu(session) {
    const table = session.table.value;
    const [seat] = activeSeats(table);
    const others = otherPeople(table);
    const isLast = others.every((other) => "resigned" in (table.seats[other] ?? {}));
    if (table.result || table.state.daily || seat === undefined || !isLast) return [];
    const send = (move: Move) => () =>
      session.send(move, seat).then((refusal) => refusal && toast(explain(refusal)));
    const isRanked = table.state.unrankedReason === null;
    const cost = isRanked
      ? t`Your score will not count for the leaderboard.`
      : table.ladder?.counts && t`A win will not count for the ladder.`;
    const flip = {
      label: t`Flip the rotation`,
      Icon: RefreshCw,
      run: send({ type: "flip" }),
      ...(cost && { warning: `${t`Spheres will turn the other way.`} ${cost}` }),
    };
    const end = {
      label: t`End the game`,
      Icon: Square,
      run: send({ type: "end" }),
      warning: [t`The scores will stand as they are.`, cost].filter(Boolean).join(" "),
    };
    return others.length > 0 ? [end] : [flip, end];
  },
  daily: {
    result: dailyResult,
    after: { label: msg`Play the computer`, href: "/new/spheres?way=computer" },
  },
};

export default ui;
