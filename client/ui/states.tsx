import type { ComponentChildren } from "preact";
import { t } from "#i18n/macro.ts";
import { ApiError, isUnreachable, messageOf } from "../net/api.ts";
import type { Load } from "../net/use-load.ts";

export const Loading = () => (
  <div class="notice" role="status">
    <span class="spinner" />
    <span class="unseen">{t`Loading`}</span>
  </div>
);

export const Empty = ({ children }: { children: ComponentChildren }) => <div class="notice">{children}</div>;

interface FailedProps {
  message: string;
  retry?: (() => void) | undefined;
  /** Other ways on. */
  children?: ComponentChildren;
}

export const PlayOffline = ({ href = "/offline" }) => (
  <a class="button" href={href}>
    {t`Play offline`}
  </a>
);

export const Failed = ({ message, retry, children }: FailedProps) => (
  <div class="notice">
    <p role="alert">{message}</p>
    {retry ? (
      <button type="button" class="button primary" onClick={retry}>
        {t`Try again`}
      </button>
    ) : (
      <a class="button primary" href="/">
        {t`Choose a game`}
      </a>
    )}
    {children}
  </div>
);

/** What stands in for something that has not loaded. */
export function Pending({ load }: { load: Load<unknown> }) {
  const { error } = load;
  if (!error) return <Loading />;
  // Anything else is a script that did not arrive. Browsers remember that until the page is loaded afresh.
  if (!(error instanceof ApiError))
    return <Failed message={messageOf(error)} retry={() => location.reload()} />;
  return (
    <Failed message={error.message} retry={error.retryable || error.status === 500 ? load.reload : undefined}>
      {isUnreachable(error) && <PlayOffline />}
    </Failed>
  );
}

/** Why a form was refused, if it was. */
export const Problem = ({ text, id }: { text: string | null | undefined; id?: string }) =>
  text ? (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  ) : null;
