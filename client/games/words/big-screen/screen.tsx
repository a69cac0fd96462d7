import "./screen.css";
import { isolate } from "#i18n/format.ts";
import { plural, t } from "#i18n/macro.ts";
import { tableLink } from "../../../table/parts/invite.tsx";
import { freeSeats, playerIdOf } from "../../../table/seats.ts";
import { QrCode } from "../../../ui/link-card.tsx";
import { Tray } from "../draw/tray.tsx";
import { Countdown } from "../party/countdown.tsx";
import { hasMoreRounds, roundTitle, standings, useCountdown } from "../party/party.ts";
import { awaySeats, boardOf, playerName, useNow, type WordsSession, type WordsTable } from "../table.ts";
import { clockTime, rulesInForce } from "../text.tsx";
import { Results } from "./results.tsx";
import { Roster } from "./roster.tsx";

const URGENT_SECONDS = 10;

/** A table's id can be typed in either case, with or without the dash. */
const Address = ({ id }: { id: string }) => (
  <p class="tv-address" translate={false}>
    {`${location.host}/t/`}
    <b>{`${id.slice(0, 5)}-${id.slice(5)}`.toUpperCase()}</b>
  </p>
);

function Gathering({ table }: { table: WordsTable }) {
  const isUnderWay = (table.state.party?.round ?? 1) > 1;
  const away = awaySeats(table);
  const lines = standings(table).map(({ seat, total }) => ({
    seat,
    note: away.includes(seat) ? t`away` : undefined,
    value: isUnderWay ? total : undefined,
  }));
  const count = lines.length;
  return (
    <>
      <div class="tv-joining">
        <h2>{freeSeats(table).length > 0 ? t`Scan to join` : t`The table is full. Scan to watch`}</h2>
        <QrCode text={tableLink(table.id)} />
        <Address id={table.id} />
      </div>
      <section>
        <h2>{plural(count, { one: "# player", other: "# players" })}</h2>
        <Roster table={table} label={t`Players`} lines={lines} />
      </section>
    </>
  );
}

function Playing({ session }: { session: WordsSession }) {
  const table = session.table.value;
  const { state, options } = table;
  const [now, countdown] = [useNow(session), useCountdown(session)];
  const { startedAt, endsAt } = state;
  const since = Math.max(0, now - (startedAt ?? now));
  const seconds =
    endsAt === null ? Math.floor(since / 1000) : Math.max(0, options.seconds - Math.floor(since / 1000));
  const lines = state.players.flatMap((player, seat) =>
    player ? { seat, value: player.count + (player.findsAt ?? []).filter((at) => at <= now).length } : [],
  );
  return (
    <>
      {countdown > 0 ? (
        <Countdown size={options.size} seconds={countdown} />
      ) : (
        <Tray board={boardOf(state)} shaken />
      )}
      <section>
        <p class="tv-clock" role="timer" data-urgent={endsAt !== null && seconds <= URGENT_SECONDS}>
          {clockTime(seconds)}
        </p>
        <Roster table={table} label={t`Words found`} lines={lines} />
      </section>
    </>
  );
}

function whatIsNext({ table: { value: table }, link }: WordsSession): string {
  const host = isolate(table.host.name);
  if (link.value === "lost") return t`Reconnecting`;
  if (table.rematch && playerIdOf(table.seats[table.rematch.seat]) !== table.host.playerId) {
    const name = isolate(playerName(table, table.rematch.seat));
    return t`${name} hosts the next game, and can show it here with a new link.`;
  }
  if (table.result) return hasMoreRounds(table) ? t`${host} begins the next round.` : "";
  const rules = rulesInForce(table.options, true).join(" · ");
  return table.state.phase === "playing" ? rules : `${t`${host} starts the clock for all.`} ${rules}`;
}

/** A live table, for a whole room to look at. */
export default function BigScreen({ session }: { session: WordsSession }) {
  const table = session.table.value;
  const isPlaying = table.state.phase === "playing";
  const mayJoin = freeSeats(table).length > 0 && (table.result ? hasMoreRounds(table) : isPlaying);
  return (
    <main class="tv">
      <header>
        <h1>{roundTitle(table) ?? t`Words`}</h1>
        <p role="status">{whatIsNext(session)}</p>
        {mayJoin && (
          <>
            <Address id={table.id} />
            <QrCode text={tableLink(table.id)} />
          </>
        )}
      </header>
      {table.result ? (
        <Results table={table} />
      ) : isPlaying ? (
        <Playing session={session} />
      ) : (
        <Gathering table={table} />
      )}
    </main>
  );
}
