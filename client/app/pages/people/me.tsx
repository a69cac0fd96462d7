import { t } from "#i18n/macro.ts";
import { Devices } from "../../../features/account/devices.tsx";
import { Preferences } from "../../../features/account/preferences.tsx";
import { Rename } from "../../../features/account/rename.tsx";
import { YourData } from "../../../features/account/your-data.tsx";
import { FinishedTables } from "../../../features/inbox/finished-tables.tsx";
import { YourPeople } from "../../../features/people/your-people.tsx";
import { api } from "../../../net/api.ts";
import { me } from "../../../player/me.ts";
import { Page } from "../../../player/page.tsx";
import WhoIsPlaying from "../../../player/who-is-playing.tsx";
import { Section } from "../../../ui/section.tsx";
import { Loading } from "../../../ui/states.tsx";

export default function MePage() {
  const player = me.value;
  if (player === undefined) return <Loading />;
  const title = t({ message: "You", context: "The page about oneself" });
  return (
    <Page title={title} key={player?.id}>
      <div>
        <h1>
          <bdi>{player?.name ?? title}</bdi>
        </h1>
        {player && <a href={`/p/${player.id}`}>{t`Your bests and ratings`}</a>}
      </div>
      {player && (
        <Section title={t`Settings`}>
          <Rename player={player} />
          <Preferences player={player} />
        </Section>
      )}
      {player && (
        <Section title={t`Your people`}>
          <YourPeople />
        </Section>
      )}
      <Section title={t`Who is playing?`}>
        <WhoIsPlaying />
      </Section>
      {player && (
        <>
          <Section title={t`Devices`}>
            <Devices />
          </Section>
          <Section title={t`Your data`}>
            <YourData />
          </Section>
          <Section bare title={t`Finished games`}>
            <FinishedTables
              fetchPage={(cursor) => api("GET /me/tables", { query: { cursor } })}
              empty={t`Games that you finish are kept here, each with its replay.`}
            />
          </Section>
        </>
      )}
    </Page>
  );
}
