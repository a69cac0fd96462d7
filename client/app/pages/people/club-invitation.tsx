import { useEffect, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import type { ClubInvitation } from "#api";
import { isolate } from "#i18n/format.ts";
import { plural, Trans, t } from "#i18n/macro.ts";
import { api } from "../../../net/api.ts";
import { useAction } from "../../../net/use-action.ts";
import { useLoad } from "../../../net/use-load.ts";
import { ensurePlayer, isHidden, me } from "../../../player/me.ts";
import { NameInput } from "../../../player/name-input.tsx";
import { Page } from "../../../player/page.tsx";
import WhoIsPlaying from "../../../player/who-is-playing.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { Pending, Problem } from "../../../ui/states.tsx";

function JoinForm({ invite }: { invite: string }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [switching, setSwitching] = useState(false);
  const { busy, submit } = useAction(setProblem);
  const { route } = useLocation();
  async function join(): Promise<void> {
    await ensurePlayer(typed, { club: invite });
    route(`/clubs/${(await api("POST /clubs/join", { json: { invite } })).id}`, true);
  }
  const name = me.value?.name;
  return (
    <>
      <form class="card stack" onSubmit={submit(join)}>
        {!name && <NameInput value={typed} onChange={setTyped} />}
        {isHidden.value && (
          <p>{t`You keep off the public leaderboards, but this club’s members will see your results.`}</p>
        )}
        <Problem text={problem} />
        <button type="submit" class="button primary" disabled={busy}>
          <span>
            {name ? (
              <Trans>
                Join as <bdi>{name}</bdi>
              </Trans>
            ) : (
              t`Join`
            )}
          </span>
        </button>
        <button type="button" class="button quiet" onClick={() => setSwitching(true)}>
          {name ? t`Not you?` : t`I play here already`}
        </button>
      </form>
      {switching && (
        <Sheet title={t`Who is playing?`} onClose={() => setSwitching(false)}>
          <WhoIsPlaying invitation={{ club: invite }} onChosen={() => location.reload()} />
        </Sheet>
      )}
    </>
  );
}

function Invitation({ invite, name, from, members }: ClubInvitation & { invite: string }) {
  const sender = isolate(from ?? "");
  return (
    <Page title={name}>
      <div>
        <p class="soft">{sender ? t`${sender} invites you to join` : t`You are invited to join`}</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p>
          {t`A club’s members play each other here, and see who is ahead each week. This one has ${plural(members, { one: "# member", other: "# members" })} so far. There is no sign-up.`}
        </p>
      </div>
      <JoinForm invite={invite} />
    </Page>
  );
}

export default function ClubInvitationPage() {
  const { params, query } = useRoute();
  const { route } = useLocation();
  const { invite = "" } = params;
  const load = useLoad(invite, () =>
    api("GET /club-invites/:invite", { param: { invite }, query: { from: query.from } }),
  );
  const clubId = load.value?.clubId;
  useEffect(() => {
    if (clubId) route(`/clubs/${clubId}`, true);
  }, [clubId]);
  if (load.value && !clubId && me.value !== undefined) return <Invitation invite={invite} {...load.value} />;
  return (
    <Page title={t`Club`}>
      <h1>{t`Club`}</h1>
      <Pending load={load} />
    </Page>
  );
}
