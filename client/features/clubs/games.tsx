import { CirclePlay, Plus } from "lucide-preact";
import type { ClubPage } from "#api";
import { ago, listNames } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { gameTitle } from "../../games/list.ts";
import { Section } from "../../ui/section.tsx";
import { TableRow } from "../inbox/table-row.tsx";
import { ListedTables } from "../lobby/listed-tables.tsx";

type Result = ClubPage["recent"][number];

export const OpenSeats = ({ club, openSeats }: ClubPage) => (
  <Section bare title={t`Open seats`}>
    {openSeats.length > 0 && <ListedTables tables={openSeats} />}
    <a class="button" href={`/new?club=${club.id}`}>
      <Plus /> {t`Open a table for the club`}
    </a>
  </Section>
);

export const UnderWay = ({ underWay }: ClubPage) =>
  underWay.length > 0 && (
    <Section bare title={t`Under way`}>
      <ul class="table-list">
        {underWay.map(({ id, game, players }) => (
          <TableRow key={id} href={`/t/${id}`} game={game} heading={gameTitle(game)}>
            {listNames(players.map(({ name }) => name))}
          </TableRow>
        ))}
      </ul>
    </Section>
  );

function describeResult({ places }: Result): string {
  const best = places[0]?.place;
  const namesOf = (some: Result["places"]) =>
    listNames(some.map(({ player }) => player?.name ?? t`Former member`));
  const winners = namesOf(places.filter(({ place }) => place === best));
  const others = namesOf(places.filter(({ place }) => place !== best));
  return others ? t`${winners} beat ${others}` : t`${winners} tied`;
}

function Recent(result: Result) {
  const line = describeResult(result);
  return (
    <li>
      <div>
        <p>{line}</p>
        <p class="soft">
          {gameTitle(result.game)} · {ago(result.at)}
        </p>
      </div>
      {result.tableId && (
        <a class="button quiet icon" href={`/t/${result.tableId}/replay`} aria-label={t`Replay: ${line}`}>
          <CirclePlay />
        </a>
      )}
    </li>
  );
}

export const RecentResults = ({ recent }: ClubPage) =>
  recent.length > 0 && (
    <Section title={t`Recent results`}>
      <ul class="lines">
        {recent.map((result) => (
          <Recent key={`${result.game} ${result.at}`} {...result} />
        ))}
      </ul>
    </Section>
  );
