import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n/macro.ts";
import { useLoad } from "../../../net/use-load.ts";
import { Page } from "../../../player/page.tsx";
import { useTitle } from "../../../player/title.ts";
import { Failed, Pending } from "../../../ui/states.tsx";
import { Screen } from "../play/screen.tsx";
import { fromFragment, type Layout } from "../practice/position-file.ts";
import { describeProblem } from "../practice/position-problems.ts";
import { versions } from "../rules.ts";
import { LocalPage, openPool, practiceAt } from "./local-page.tsx";

async function open({ balls, variant }: Layout) {
  const { session } = await openPool({ ...practiceAt(variant), names: [t`The shot`] });
  await session.send({ type: "arrange", balls });
  return session;
}

function Shot({ layout }: { layout: Layout }) {
  const load = useLoad(
    "",
    () => open(layout),
    (session) => session.close(),
  );
  const session = load.value;
  useTitle(t`A pool shot`);
  return (
    <LocalPage
      caption={t`Pool · a shared shot`}
      variant={layout.variant}
      status={!session || session.busy.value ? t`Watch this` : t`Retake it, and try it yourself`}
    >
      {session ? <Screen session={session} opening={layout.stroke} /> : <Pending load={load} />}
    </LocalPage>
  );
}

/** Plays the shot that the address holds, then leaves it to practise on. It stores nothing. */
export default function SharedShot() {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const onChange = () => setFragment(location.hash);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  const layout = fromFragment(fragment.slice(1), versions[0]);
  if (layout.ok) return <Shot key={fragment} layout={layout.value} />;
  const why = describeProblem(layout.error);
  return (
    <Page title={t`A pool shot`}>
      <h1>{t`This shot did not open`}</h1>
      <Failed message={t`The link may have been cut short. ${why}`} />
    </Page>
  );
}
