import { Crown, UserRoundX } from "lucide-preact";
import type { Club } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { me } from "../../player/me.ts";
import { PlayLink } from "../../player/play-link.tsx";
import { PlayerName } from "../../player/player-name.tsx";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";

export interface ClubProps {
  club: Club;
  onChanged(): void;
}

export const isOwner = ({ members }: Club): boolean =>
  members.some(({ id, role }) => id === me.value?.id && role === "owner");

function OwnersActions({ club, member, onChanged }: ClubProps & { member: Club["members"][number] }) {
  const { busy, run } = useAction();
  const [param, name] = [{ id: club.id, playerId: member.id }, isolate(member.name)];
  return (
    <>
      {member.role !== "owner" && (
        <ConfirmButton
          class="button quiet icon"
          label={t`Make ${name} an owner`}
          verb={t`Make owner`}
          question={t`Make ${name} an owner?`}
          warning={t`They will be able to do all that you can, which includes removing you and closing the club.`}
          disabled={busy}
          onConfirm={() =>
            run(() =>
              api("PATCH /clubs/:id/members/:playerId", { param, json: { role: "owner" } }).finally(
                onChanged,
              ),
            )
          }
        >
          <Crown />
        </ConfirmButton>
      )}
      <ConfirmButton
        class="button quiet icon"
        label={t`Remove ${name}`}
        verb={t`Remove`}
        question={t`Remove ${name}?`}
        warning={t`They will lose their points, and the club’s present link will not let them back in.`}
        disabled={busy}
        onConfirm={() => run(() => api("DELETE /clubs/:id/members/:playerId", { param }).finally(onChanged))}
      >
        <UserRoundX />
      </ConfirmButton>
    </>
  );
}

export const Members = (props: ClubProps) => (
  <ul class="lines">
    {props.club.members.map((member) => (
      <li key={member.id}>
        <div>
          <a href={`/p/${member.id}`}>
            <PlayerName player={member} among={props.club.members} />
          </a>
          {member.role === "owner" && <p class="soft">{t`Owner`}</p>}
        </div>
        {isOwner(props.club) && member.id !== me.value?.id && <OwnersActions {...props} member={member} />}
        <PlayLink player={member} />
      </li>
    ))}
  </ul>
);
