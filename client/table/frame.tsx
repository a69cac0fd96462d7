import "./frame.css";
import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Trans } from "#i18n/macro.ts";

/** Characters that fit one line on the narrowest phone. A longer status is set smaller, and may take two. */
const SHORT_STATUS = 18;

interface Props {
  back: { href: string; label: string };
  caption: string;
  /** The name of the browser's player. */
  player?: string | undefined;
  status: string;
  /** Whether the status is a call to act. */
  urgent?: boolean;
  tools?: ComponentChildren;
  prompt?: ComponentChildren;
  dock?: ComponentChildren;
  children: ComponentChildren;
}

/** A page that is all game: a slim bar, the stage, and a dock for whatever there is to press next. */
export function Frame({
  back,
  caption,
  player,
  status,
  urgent = false,
  tools,
  prompt,
  dock,
  children,
}: Props) {
  return (
    <main class="frame">
      <a class="button quiet icon" href={back.href} aria-label={back.label}>
        <ArrowLeft />
      </a>
      <div class="frame-heading">
        <div>
          <h1 class="clipped">{caption}</h1>
          {player && (
            <span class="clipped">
              <Trans>
                as <bdi>{player}</bdi>
              </Trans>
            </span>
          )}
        </div>
        <p role="status" data-urgent={urgent} data-long={status.length > SHORT_STATUS}>
          {status}
        </p>
      </div>
      <div class="frame-tools">{tools}</div>
      <div class="stage">{children}</div>
      {prompt}
      {dock}
    </main>
  );
}
