import { ago } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { gameTitle } from "../../games/list.ts";
import { useLoad } from "../../net/use-load.ts";
import { Section } from "../../ui/section.tsx";
import { Problem } from "../../ui/states.tsx";
import { TableRow } from "../inbox/table-row.tsx";
import { listGames, type OfflineGame, pathOf, playedAt } from "./games.ts";

function Row(kept: OfflineGame) {
  const { saved } = kept;
  const [game, when] = [gameTitle(kept.game), ago(playedAt(kept))];
  const hasBots = saved?.seats.some((seat) => seat?.kind === "bot");
  return (
    <TableRow
      href={pathOf(kept)}
      game={kept.game}
      glimpse={saved?.summary?.glimpse}
      heading={hasBots ? t`${game} with the computer` : game}
    >
      {saved ? t`Last played ${when}` : t`Damaged`}
    </TableRow>
  );
}

/** The unfinished games on this device. `quiet` is for a page that is about something else. */
export default function KeptGames({ quiet = false }) {
  const { value = [], error } = useLoad("", listGames);
  const games = value.filter(({ saved }) => !saved?.summary?.isOver);
  if (error && !quiet)
    return (
      <Problem
        text={t`This browser is blocking storage. You can play, but a game will be lost if you leave its page.`}
      />
    );
  if (games.length === 0) return null;
  return (
    <Section bare title={t`Kept on this device`}>
      <ul class="table-list">
        {games.map((game) => (
          <Row key={game.id} {...game} />
        ))}
      </ul>
    </Section>
  );
}
