import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../../net/use-action.ts";
import { me, signInWithCode } from "../../../player/me.ts";
import { noticesAreOn } from "../../../player/notices/push.ts";
import { Page } from "../../../player/page.tsx";
import { toast } from "../../../ui/messages.tsx";
import { Problem } from "../../../ui/states.tsx";

/** A link fills the code in, and a press spends it, so that nothing which merely opens the link can. */
export default function SignInPage() {
  const [code, setCode] = useState(location.hash.slice(1));
  const [problem, setProblem] = useState("");
  const { busy, submit } = useAction(setProblem);
  const { route } = useLocation();
  const current = me.value?.name;
  useLayoutEffect(() => {
    // A second link opened in the same tab changes only the fragment, so the page is not loaded again.
    const takeCode = () => {
      setCode(location.hash.slice(1));
      setProblem("");
    };
    addEventListener("hashchange", takeCode);
    return () => removeEventListener("hashchange", takeCode);
  }, []);
  async function signIn(): Promise<void> {
    const { name } = await signInWithCode(code.slice(code.lastIndexOf("#") + 1));
    // The server takes this for a new device, with none of the notices that the player had here before.
    noticesAreOn({ thoroughly: true }).catch(() => {});
    toast(t`Signed in as ${name}`);
    route("/", true);
  }
  return (
    <Page title={t`Sign in`}>
      <h1>{t`Sign in`}</h1>
      <form class="card stack" onSubmit={submit(signIn)}>
        <label class="field">
          <span>{t`Your recovery code, or the code from “Add a device”`}</span>
          <input
            class="input"
            required
            autocomplete="one-time-code"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <Problem text={problem} />
        <button type="submit" class="button primary" disabled={busy}>
          {t`Sign in`}
        </button>
        <p class="soft">
          {current
            ? t`${current} stays on this browser too, under “Who is playing?”.`
            : t`No code? Open one of your games and press “This is my seat”, and a friend there can let you back in.`}
        </p>
      </form>
    </Page>
  );
}
