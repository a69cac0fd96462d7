import { Bell, Copy, Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { FORMATS } from "#games/contract/formats.ts";
import { isolate } from "#i18n/format.ts";
import { plural, Trans, t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { useAction } from "../../net/use-action.ts";
import { useLoad } from "../../net/use-load.ts";
import { ensurePlayer, me } from "../../player/me.ts";
import { NameInput } from "../../player/name-input.tsx";
import { noticesAreOn, turnNoticesOn, whyNoNotices } from "../../player/notices/push.ts";
import { PlayerName } from "../../player/player-name.tsx";
import WhoIsPlaying from "../../player/who-is-playing.tsx";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import { Section } from "../../ui/section.tsx";
import { canShare, copyLink, share } from "../../ui/share.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { Problem } from "../../ui/states.tsx";
import { when } from "./text.ts";
import type { TournamentProps } from "./use-tournament.ts";

/** From the link to a place: a name, if this browser has none, and one button. */
function EntryForm({ cup: { id, membersOnly }, take, main }: TournamentProps & { main: boolean }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [switching, setSwitching] = useState(false);
  const { busy, submit } = useAction(setProblem);
  async function enter(): Promise<void> {
    await ensurePlayer(typed, { tournament: id });
    take(await api("POST /tournaments/:id/join", { param: { id }, json: {} }));
  }
  const name = me.value?.name;
  // Someone new to this browser is in no club, so a name would get them nowhere.
  const mayTry = name !== undefined || !membersOnly;
  return (
    <>
      <form class="stack" onSubmit={submit(enter)}>
        {!mayTry && <p>{t`This is for the members of a club. To enter, open the club’s link first.`}</p>}
        {mayTry && !name && <NameInput value={typed} onChange={setTyped} />}
        <Problem text={problem} />
        <div class="row tournament-actions">
          {mayTry && (
            <button type="submit" class={main ? "button primary" : "button"} disabled={busy}>
              <span>
                {name ? (
                  <Trans>
                    Enter as <bdi>{name}</bdi>
                  </Trans>
                ) : (
                  t({ message: "Enter", context: "a tournament" })
                )}
              </span>
            </button>
          )}
          <button type="button" class="button quiet" onClick={() => setSwitching(true)}>
            {name ? t`Not you?` : t`I play here already`}
          </button>
        </div>
      </form>
      {switching && (
        <Sheet title={t`Who is playing?`} onClose={() => setSwitching(false)}>
          <WhoIsPlaying invitation={{ tournament: id }} onChosen={() => location.reload()} />
        </Sheet>
      )}
    </>
  );
}

/** A match can begin at any hour, so an entrant is offered notices until they have them. */
export function NoticeOffer() {
  const load = useLoad(me.value?.id ?? "", async () => whyNoNotices() === null && !(await noticesAreOn()));
  const { busy, run } = useAction();
  const player = me.value;
  if (!load.value || !player) return null;
  return (
    <button
      type="button"
      class="button"
      disabled={busy}
      onClick={() => run(() => turnNoticesOn(player.id).then(load.reload))}
    >
      <Bell /> {t`Tell me when it is my turn`}
    </button>
  );
}

function StartButtons({ cup, take }: TournamentProps) {
  const { busy, run } = useAction();
  const [count, name] = [cup.players.length, isolate(cup.name)];
  const isReady = count >= FORMATS[cup.format].least;
  return (
    <div class="row tournament-actions">
      <button
        type="button"
        class={isReady ? "button" : "button primary"}
        onClick={() => (canShare ? share(t`Play in ${name}.`, cup.url) : copyLink(cup.url))}
      >
        {canShare ? <Share2 /> : <Copy />} {canShare ? t`Send link` : t`Copy link`}
      </button>
      <ConfirmButton
        class={isReady ? "button primary" : "button"}
        label={t`Start now`}
        question={t`Start with ${plural(count, { one: "# player", other: "# players" })}?`}
        warning={t`Nobody else will be able to enter.`}
        disabled={busy || !isReady}
        onConfirm={() =>
          run(async () => take(await api("POST /tournaments/:id/start", { param: { id: cup.id }, json: {} })))
        }
      />
    </div>
  );
}

function describeStart({ cup }: TournamentProps): string {
  const { least } = FORMATS[cup.format];
  const [time, name] = [cup.startsAt && when(cup.startsAt), isolate(cup.organiser?.name ?? "")];
  if (time) return t`It starts by itself on ${time}, if at least ${least} have entered.`;
  if (cup.organiser?.id !== me.value?.id) return t`${name} will start it once everyone is in.`;
  return cup.players.length < least
    ? t`Send the link. You can start once ${least} have entered.`
    : t`Start it once everyone is in.`;
}

/** What there is to do before the start. */
export function Entry(props: TournamentProps) {
  const { players, organiser, log } = props.cup;
  const player = me.value;
  if (player === undefined) return null;
  const isIn = players.some(({ id }) => id === player?.id);
  const runsIt = player !== null && organiser?.id === player.id;
  const wasRemoved =
    player !== null && log.some(({ action, playerId }) => action === "removed" && playerId === player.id);
  return (
    <Section title={isIn ? t`You are in` : t`Open for entries`}>
      <p>{describeStart(props)}</p>
      {runsIt && <StartButtons {...props} />}
      {wasRemoved && <p>{t`The organiser removed you from this tournament.`}</p>}
      {isIn ? <NoticeOffer /> : !wasRemoved && <EntryForm {...props} main={!runsIt} />}
    </Section>
  );
}

export function Entrants({ cup: { players } }: TournamentProps) {
  return (
    <Section title={t`Players`}>
      {players.length === 0 && <p class="soft">{t`Nobody has entered yet.`}</p>}
      <ul class="tournament-entrants row">
        {players.map((player) => (
          <li key={player.id} data-own={player.id === me.value?.id}>
            <PlayerName player={player} among={players} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
