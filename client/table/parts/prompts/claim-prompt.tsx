import type { TableView } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { me } from "../../../player/me.ts";
import { namesOf } from "../../seats.ts";
import { commandsAt } from "../commands.ts";
import type { TableProps } from "../props.ts";
import { Prompt } from "./prompt.tsx";

type Props = Pick<TableProps, "session"> & { claim: TableView["claims"][number] };

/** A claim to a seat, as its claimant, the seat's holder or another player sees it. */
export default function ClaimPrompt({ session, claim }: Props) {
  const table = session.table.value;
  const isOwn = claim.playerId === me.value?.id;
  const name = namesOf(table, [claim.seat]);
  if (isOwn && claim.displaced) {
    return (
      <Prompt actions={[{ label: t`Take it back`, run: () => commandsAt(session).claim(claim.seat) }]}>
        {t`Your seat was given to ${name}, who said that it was theirs.`}
      </Prompt>
    );
  }
  if (isOwn)
    return (
      <Prompt
        actions={[{ label: t`Withdraw`, run: commandsAt(session).withdrawClaim }]}
      >{t`You have asked for ${name}’s seat. Another player has to agree.`}</Prompt>
    );
  const claimant = isolate(claim.name);
  const judge = (approve: boolean) => () => commandsAt(session).judgeClaim(claim.playerId, approve);
  // Each claim has buttons of its own, so that a double tap cannot answer the next as well.
  return table.you.includes(claim.seat) ? (
    <Prompt
      key={claim.playerId}
      actions={[{ label: t`Refuse`, run: judge(false) }]}
    >{t`${claimant} is asking for your seat.`}</Prompt>
  ) : (
    <Prompt
      key={claim.playerId}
      actions={[
        { label: t`Give it to them`, run: judge(true) },
        { label: t`Refuse`, run: judge(false) },
      ]}
    >
      {t`Someone called ${claimant} is asking for ${name}’s seat. If you agree, the game is unrated.`}
    </Prompt>
  );
}
