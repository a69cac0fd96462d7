import { Trans, t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { become, ensurePlayer, me } from "../../player/me.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { nameOf } from "../seats.ts";
import { hasBorrowedName, noteBorrowedName } from "./claims.ts";
import { commandsAt } from "./commands.ts";
import type { TableProps } from "./props.ts";

type Props = Pick<TableProps, "session"> & { claimable: number[]; onClose(): void };

export async function rename(name: string): Promise<void> {
  become((await api("PATCH /me", { json: { name } })).player);
}

export default function ClaimSheet({ session, claimable, onClose }: Props) {
  const table = session.table.value;
  const { busy, run } = useAction();
  const seats = claimable.map((seat) => ({ seat, name: nameOf(table.seats[seat]) }));
  async function claim(seat: number): Promise<void> {
    const name = nameOf(table.seats[seat]);
    const borrows = !me.value || hasBorrowedName(table);
    if (!me.value) {
      await ensurePlayer(name, { table: table.id });
      session.reconnect();
    } else if (borrows && me.value.name !== name) await rename(name);
    await commandsAt(session)
      .claim(seat)
      .finally(() => borrows && noteBorrowedName(table, name));
    onClose();
  }
  return (
    <Sheet title={t`Whose seat is yours?`} onClose={onClose}>
      <p>{t`If you joined in another app or browser, a friend at this table can give you your seat back here.`}</p>
      <div class="row">
        {seats.map(({ seat, name }) => (
          <button
            key={seat}
            type="button"
            class="button primary"
            disabled={busy}
            onClick={() => run(() => claim(seat))}
          >
            <Trans>
              I am <bdi>{name}</bdi>
            </Trans>
          </button>
        ))}
      </div>
      <p class="soft">
        <Trans>
          If you have a recovery code or your other device, <a href="/sign-in">sign in</a> to get all of your
          games back.
        </Trans>
      </p>
    </Sheet>
  );
}
