import type { MessageDescriptor } from "@lingui/core";
import type { Overview } from "#api";
import { ago, isolate } from "#i18n/format.ts";
import { say } from "#i18n/i18n.ts";
import { msg, t } from "#i18n/macro.ts";
import { tagOf } from "../../player/player-name.tsx";
import { Section } from "../../ui/section.tsx";
import { findLeaderboard, fullTitle } from "../leaderboards/choices.tsx";

/** The server names each action by a fixed English phrase. */
const ACTIONS: Record<string, MessageDescriptor> = {
  "Changed the site": msg`Changed the site`,
  "Changed the time zone": msg`Changed the time zone`,
  "Renamed a player": msg`Renamed a player`,
  "Banned a player": msg`Banned a player`,
  "Lifted a ban": msg`Lifted a ban`,
  "Issued sign-in links": msg`Issued sign-in links`,
  "Removed an entry": msg`Removed an entry`,
  "Removed a table": msg`Removed a table`,
  "Reset a board": msg`Reset a board`,
  "Exported a board": msg`Exported a board`,
  "Changed the dictionary": msg`Changed the dictionary`,
  "Set the daily allowances": msg`Set the daily allowances`,
  "Began a backup": msg`Began a backup`,
  "Restored a backup": msg`Restored a backup`,
};

/** A subject is a list, in which players and leaderboards go by their ids. */
function describeSubject(subject: string, names: Overview["names"]): string {
  const describe = (id: string) => {
    const [leaderboard, name] = [findLeaderboard(id), Object.hasOwn(names, id) ? names[id] : undefined];
    if (leaderboard) return fullTitle(leaderboard);
    if (name === null) return t`A deleted player`;
    return name === undefined ? id : `${isolate(name)} ${tagOf({ id, name })}`;
  };
  return subject.split(", ").map(describe).join(", ");
}

export const Log = ({ log, names }: Pick<Overview, "log" | "names">) => (
  <Section title={t`Log`}>
    {log.length === 0 && <p class="soft">{t`Whatever you do here is listed.`}</p>}
    <ol class="lines">
      {log.map(({ at, action, subject }, i) => (
        <li key={`${at} ${i}`}>
          <div>
            {ACTIONS[action] ? say(ACTIONS[action]) : action}
            <p class="soft">{[describeSubject(subject, names), ago(at)].filter(Boolean).join(" · ")}</p>
          </div>
        </li>
      ))}
    </ol>
  </Section>
);
