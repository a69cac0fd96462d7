import { useState } from "preact/hooks";
import type { FoundPlayer, SignInLinks } from "#api";
import { ago } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { useAction } from "../../net/use-action.ts";
import { usePages } from "../../net/use-pages.tsx";
import { NameInput } from "../../player/name-input.tsx";
import { tagOf } from "../../player/player-name.tsx";
import { ConfirmButton } from "../../ui/controls/confirm.tsx";
import LinkCard from "../../ui/link-card.tsx";
import { Section } from "../../ui/section.tsx";
import { download } from "../../ui/share.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { Pending } from "../../ui/states.tsx";
import { act, actions, read } from "./operator.ts";

/** The link comes first on each line, so that a spreadsheet cannot take a name for a formula. */
async function downloadLinks(): Promise<void> {
  const lines: string[] = [];
  for (let cursor: string | null = ""; cursor !== null; ) {
    const page: SignInLinks = await act("POST /admin/sign-in-links", { json: { cursor } });
    lines.push(...page.links.map(({ player, url }) => `${url} ${tagOf(player)} ${player.name}\n`));
    cursor = page.cursor;
  }
  download("sign-in-links.txt", new Blob(lines, { type: "text/plain" }));
}

const banQuestion = (name: string) => t`Ban ${name}?`;

function PlayerSheet({ player, onClose }: { player: FoundPlayer; onClose(): void }) {
  const [name, setName] = useState(player.name);
  const [link, setLink] = useState<string>();
  const { busy, run, submit } = useAction();
  const change = (json: { name?: string; banned?: boolean }) => () =>
    act("PATCH /admin/players/:id", { param: { id: player.id }, json }).then(onClose);
  const issue = async () =>
    setLink((await act("POST /admin/sign-in-links", { json: { playerId: player.id } })).links[0]?.url);
  return (
    <Sheet title={`${player.name} ${tagOf(player)}`} onClose={onClose}>
      <form class="inline-form" onSubmit={submit(change({ name }))}>
        <NameInput label={t`Name`} value={name} onChange={setName} />
        <button type="submit" class="button" disabled={busy}>
          {t`Rename`}
        </button>
      </form>
      {link && <LinkCard url={link} />}
      <div class="row">
        <button type="button" class="button" disabled={busy} onClick={() => run(issue)}>
          {t`Make a sign-in link`}
        </button>
        {player.banned ? (
          <button type="button" class="button" disabled={busy} onClick={() => run(change({ banned: false }))}>
            {t`Lift the ban`}
          </button>
        ) : (
          <ConfirmButton
            class="button danger"
            disabled={busy}
            label={t`Ban`}
            question={banQuestion(player.name)}
            warning={t`A ban resigns their games for good, and hides their scores until it is lifted.`}
            onConfirm={() => run(change({ banned: true }))}
          />
        )}
      </div>
      <p class="soft">{t`A link works once, within 14 days.`}</p>
    </Sheet>
  );
}

function particulars(player: FoundPlayer): string {
  const [tag, when] = [tagOf(player), ago(player.createdAt)];
  return player.banned ? t`${tag} · joined ${when} · banned` : t`${tag} · joined ${when}`;
}

const manageLabel = (name: string) => t`Manage ${name}`;

export function Players() {
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<FoundPlayer>();
  const { load, pages, more } = usePages(`${actions.value} ${search}`, (cursor) =>
    read("GET /admin/players", { query: { search, cursor } }),
  );
  const { busy, run } = useAction();
  const find = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    setSearch(String(new FormData(event.currentTarget).get("search")));
  };
  return (
    <Section title={t`Players`}>
      <form class="inline-form" onSubmit={find}>
        <input
          class="input"
          type="search"
          name="search"
          aria-label={t`Name or tag`}
          placeholder={t`Name or #tag`}
        />
        <button type="submit" class="button">
          {t`Find`}
        </button>
      </form>
      {!load.value && <Pending load={load} />}
      {load.value?.players.length === 0 && <p class="soft">{t`Nobody matches.`}</p>}
      <ul class="lines scrolling">
        {pages
          .flatMap((page) => page.players)
          .map((player) => (
            <li key={player.id}>
              <div>
                <bdi>{player.name}</bdi>
                <p class="soft">{particulars(player)}</p>
              </div>
              <button
                type="button"
                class="button"
                aria-label={manageLabel(player.name)}
                onClick={() => setChosen(player)}
              >
                {t`Manage`}
              </button>
            </li>
          ))}
      </ul>
      {more}
      <button type="button" class="button" disabled={busy} onClick={() => run(downloadLinks)}>
        {t`Sign-in links for everyone`}
      </button>
      <p class="soft">
        {t`Cookies do not follow the site to a new address. After a move, send each player their link.`}
      </p>
      {chosen && <PlayerSheet player={chosen} onClose={() => setChosen(undefined)} />}
    </Section>
  );
}
