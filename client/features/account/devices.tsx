import { KeyRound, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import type { DeviceList } from "#api";
import { ago, formatDate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { DAY } from "#lib/time.ts";
import { api } from "../../net/api.ts";
import { serverNow } from "../../net/clock.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { become } from "../../player/me.ts";
import RecoverySheet from "../../player/recovery.tsx";
import LinkCard from "../../ui/link-card.tsx";
import { Confirm, Sheet } from "../../ui/sheet.tsx";
import { Pending } from "../../ui/states.tsx";

type Device = DeviceList["devices"][number];

function LinkSheet({ onClose }: { onClose(): void }) {
  const load = useLoad("", () => api("POST /me/device-links"));
  const address = `${location.host}/sign-in`;
  return (
    <Sheet title={t`Play on another device`} onClose={onClose}>
      {load.value ? (
        <>
          <LinkCard url={load.value.url} />
          <p class="soft">
            {t`Scan it, open the link, or type this code at ${address}. It works once, within ten minutes.`}
          </p>
          <code class="code">{load.value.code}</code>
        </>
      ) : (
        <Pending load={load} />
      )}
    </Sheet>
  );
}

function lastUsed({ current, seenAt }: Device): string {
  if (current) return t`This device`;
  const when = ago(seenAt);
  return serverNow() - seenAt < 2 * DAY ? t`Used lately` : t`Used ${when}`;
}

/** Two devices of one kind differ only in this. */
function signedIn({ createdAt }: Device): string {
  const when = formatDate(createdAt, { dateStyle: "medium", timeStyle: "short" });
  return t`Signed in ${when}`;
}

/** The server labels a device in English, in one of a few fixed forms around the makers' own names. */
function nameOf({ label }: Device): string {
  const [browser = "", system] = label.split(" on ");
  if (!system) return label === "A program" ? t`A program` : label;
  return browser === "An app" ? t`An app on ${system}` : t`${browser} on ${system}`;
}

const signOutQuestion = (device: string) => t`Sign out of ${device}?`;

export function Devices() {
  const load = useLoad("", () => api("GET /me/devices"));
  const [open, setOpen] = useState<"link" | "recovery" | "replace" | Device | null>(null);
  const { run } = useAction();
  if (!load.value) return <Pending load={load} />;
  const { devices, hasRecoveryCode } = load.value;
  const close = () => {
    setOpen(null);
    load.reload();
  };
  async function signOut({ id, current }: Device): Promise<void> {
    await api("DELETE /me/devices/:id", { param: { id } });
    if (current) become(null);
    else load.reload();
  }

  return (
    <>
      <ul class="lines">
        {devices.map((device) => (
          <li key={device.id}>
            <div>
              <p>{nameOf(device)}</p>
              <p class="soft">
                {lastUsed(device)} · {signedIn(device)}
              </p>
            </div>
            <button type="button" class="button" onClick={() => setOpen(device)}>
              {t`Sign out`}
            </button>
          </li>
        ))}
      </ul>
      <div class="row">
        <button type="button" class="button primary" onClick={() => setOpen("link")}>
          <Smartphone /> {t`Add a device`}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => setOpen(hasRecoveryCode ? "replace" : "recovery")}
        >
          <KeyRound /> {hasRecoveryCode ? t`New recovery code` : t`Get a recovery code`}
        </button>
      </div>
      {open === "link" && <LinkSheet onClose={close} />}
      {open === "recovery" && <RecoverySheet onClose={close} />}
      {open === "replace" && (
        <Confirm
          title={t`Replace your recovery code?`}
          verb={t`Replace it`}
          onConfirm={() => setOpen("recovery")}
          onClose={() => setOpen(null)}
        >
          {t`The one that you have now will stop working.`}
        </Confirm>
      )}
      {typeof open === "object" && open && (
        <Confirm
          title={signOutQuestion(nameOf(open))}
          verb={t`Sign out`}
          onConfirm={() => run(() => signOut(open))}
          onClose={() => setOpen(null)}
        >
          {devices.length === 1 && !hasRecoveryCode
            ? t`It is your only device and you have no recovery code, so you could never sign in again.`
            : t`It will need a code to sign in again.`}
        </Confirm>
      )}
    </>
  );
}
