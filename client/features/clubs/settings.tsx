import { useLocation } from "preact-iso/router";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { me } from "../../player/me.ts";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { toast } from "../../ui/messages.tsx";
import { type ClubProps, isOwner } from "./members.tsx";
import { ClubNameForm } from "./name-form.tsx";

function leavingWarning({ club }: ClubProps): string {
  const others = club.members.filter(({ id }) => id !== me.value?.id);
  const [eldest] = others;
  if (!eldest) return t`You are its only member, so it will close.`;
  const name = isolate(eldest.name);
  return others.some(({ role }) => role === "owner")
    ? t`You will lose your points. Its link will let you join again.`
    : t`You will lose your points, and ${name} will become its owner.`;
}

export function ClubSettings(props: ClubProps) {
  const { club, onChanged } = props;
  const { busy, run } = useAction();
  const { route } = useLocation();
  const [param, name] = [{ id: club.id }, isolate(club.name)];
  const goHome = () => route("/", true);
  const report = (news: string) => () => {
    toast(news);
    onChanged();
  };
  const leave = () =>
    api("DELETE /clubs/:id/members/:playerId", { param: { ...param, playerId: me.value?.id ?? "" } });
  return (
    <>
      {isOwner(club) && (
        <ClubNameForm
          name={club.name}
          verb={t`Rename`}
          onSubmit={(name) => api("PATCH /clubs/:id", { param, json: { name } }).then(report(t`Renamed.`))}
        />
      )}
      <div class="row">
        {isOwner(club) && (
          <ConfirmButton
            label={t`Replace the link`}
            question={t`Replace the club’s link?`}
            warning={t`The old link will stop working. Members stay in the club.`}
            disabled={busy}
            onConfirm={() =>
              run(() => api("POST /clubs/:id/invite", { param }).then(report(t`The club has a new link.`)))
            }
          />
        )}
        <ConfirmButton
          class="button danger"
          label={t`Leave the club`}
          question={t`Leave ${name}?`}
          warning={leavingWarning(props)}
          disabled={busy}
          onConfirm={() => run(() => leave().then(goHome))}
        />
        {isOwner(club) && (
          <ConfirmButton
            class="button danger"
            label={t`Close the club`}
            question={t`Close ${name} for everyone?`}
            warning={t`Its standings and its link will be gone for good. Members keep their games.`}
            disabled={busy}
            onConfirm={() => run(() => api("DELETE /clubs/:id", { param }).then(goHome))}
          />
        )}
      </div>
    </>
  );
}
