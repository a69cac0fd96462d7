import "../../features/admin/admin.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { Disputes } from "../../features/admin/disputes.tsx";
import { Leaderboards } from "../../features/admin/leaderboards.tsx";
import { Limits } from "../../features/admin/limits.tsx";
import { Log } from "../../features/admin/log.tsx";
import { NoticeFailures } from "../../features/admin/notice-failures.tsx";
import { actions, read, token } from "../../features/admin/operator.ts";
import { Players } from "../../features/admin/players.tsx";
import { SiteForm } from "../../features/admin/site-form.tsx";
import { Tables } from "../../features/admin/tables.tsx";
import { Usage } from "../../features/admin/usage.tsx";
import { Words } from "../../features/admin/words.tsx";
import { ApiError, api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { Page } from "../../player/page.tsx";
import { shutBecause } from "../../ui/site.ts";
import { Failed, Pending, Problem } from "../../ui/states.tsx";

function Unlock() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const { busy, submit } = useAction(setProblem);
  const { error } = useLoad("", () => api("GET /admin/overview"));
  if (error instanceof ApiError && error.status === 404) return <Failed message={error.message} />;
  async function unlock(): Promise<void> {
    await api("GET /admin/overview", { token: typed.trim() });
    token.value = typed.trim();
  }
  return (
    <form class="card stack" onSubmit={submit(unlock)}>
      <label class="field">
        <span>{t`The operator’s token`}</span>
        <input
          class="input"
          type="password"
          required
          pattern="[ -~]+"
          autocomplete="current-password"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
      <button type="submit" class="button primary" disabled={busy}>
        {t`Unlock`}
      </button>
      <p class="soft">{t`The first deploy printed it. If it is lost, deploy again with --new-admin-token.`}</p>
    </form>
  );
}

function Desk() {
  const load = useLoad("", () => read("GET /admin/overview"));
  useEffect(() => actions.subscribe((count) => count > 0 && load.reload()), []);
  if (!load.value) return <Pending load={load} />;
  const { site, timeZone, days, limits, noticeFailures, log, names } = load.value;
  return (
    <>
      <Usage days={days} />
      <Limits limits={limits} />
      <NoticeFailures noticeFailures={noticeFailures} />
      <SiteForm site={site} timeZone={timeZone} />
      <Players />
      <Tables />
      <Leaderboards />
      <Disputes />
      <Words />
      <Log log={log} names={names} />
    </>
  );
}

export default function AdminPage() {
  return (
    <Page title={t`Operator`} forOperator>
      <h1>{t`Operator`}</h1>
      {shutBecause.value && (
        <Problem
          text={t`A restore has not finished, so the site is shut to players. If it has stopped, run the same command again.`}
        />
      )}
      {token.value ? <Desk /> : <Unlock />}
    </Page>
  );
}
