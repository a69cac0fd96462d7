import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { ClubNameForm } from "../../../features/clubs/name-form.tsx";
import { api } from "../../../net/api.ts";
import { useLoad } from "../../../net/use-load.ts";
import { ensurePlayer, me } from "../../../player/me.ts";
import { NameInput } from "../../../player/name-input.tsx";
import { Page } from "../../../player/page.tsx";
import { Section } from "../../../ui/section.tsx";
import { Pending } from "../../../ui/states.tsx";

function YourClubs() {
  const load = useLoad("", () => api("GET /me/clubs"));
  if (!load.value) return <Pending load={load} />;
  const { clubs } = load.value;
  return (
    clubs.length > 0 && (
      <Section title={t`Your clubs`}>
        <ul class="lines">
          {clubs.map(({ id, name, role }) => (
            <li key={id}>
              <div>
                <a href={`/clubs/${id}`}>
                  <bdi>{name}</bdi>
                </a>
              </div>
              {role === "owner" && <span class="soft">{t`Owner`}</span>}
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

export default function ClubsPage() {
  const [ownName, setOwnName] = useState("");
  const { route } = useLocation();
  async function start(name: string): Promise<void> {
    await ensurePlayer(ownName);
    route(`/clubs/${(await api("POST /clubs", { json: { name } })).id}`, true);
  }
  return (
    <Page title={t`Clubs`}>
      <div>
        <h1>{t`Clubs`}</h1>
        <p class="soft">
          {t`A club is one lasting link for a family or an office. Members challenge each other with a tap, and see who is ahead each week.`}
        </p>
      </div>
      <Section title={t`Start a club`}>
        <ClubNameForm verb={t({ message: "Start", context: "a club" })} onSubmit={start}>
          {me.value === null && <NameInput value={ownName} onChange={setOwnName} />}
        </ClubNameForm>
        <p class="soft">{t`To join someone else’s, ask a member for its link.`}</p>
      </Section>
      {me.value && <YourClubs />}
    </Page>
  );
}
