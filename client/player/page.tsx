import { Trophy, UserRound } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "#i18n/macro.ts";
import { shutBecause, siteName } from "../ui/site.ts";
import { Failed } from "../ui/states.tsx";
import { LanguageButton } from "./language/language-button.tsx";
import { me } from "./me.ts";
import { useTitle } from "./title.ts";

interface Props {
  title?: string;
  wide?: boolean;
  /** It is then in English, and open even during a restore. */
  forOperator?: boolean;
  /** Even during a restore. */
  alwaysOpen?: boolean;
  children: ComponentChildren;
}

/** Any page that scrolls: the masthead and a column. */
export function Page({
  title,
  wide = false,
  forOperator = false,
  alwaysOpen = forOperator,
  children,
}: Props) {
  useTitle(title);
  const shut = !alwaysOpen && shutBecause.value;
  return (
    <>
      <header class="masthead">
        <a class="wordmark" href="/">
          <img src="/icon.svg" alt="" width="32" height="32" />
          <span class="clipped">{siteName.value}</span>
        </a>
        <nav aria-label={t`Site`}>
          <a class="button quiet" href="/leaderboards">
            <Trophy />
            <span class="clipped">{t`Leaderboards`}</span>
          </a>
          <a class="button quiet" href="/me">
            <UserRound />
            <span class="clipped">
              {me.value?.name ?? t({ message: "You", context: "The page about oneself" })}
            </span>
          </a>
        </nav>
      </header>
      <main class={wide ? "page stack" : "page narrow stack"}>
        {shut ? <Failed message={shut} retry={() => location.reload()} /> : children}
      </main>
      {!forOperator && (
        <footer class="page-foot">
          <LanguageButton />
        </footer>
      )}
    </>
  );
}
