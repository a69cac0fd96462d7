import "./game-choice.css";
import { say } from "#i18n/i18n.ts";
import { cards } from "../../games/list.ts";

type Props = { hrefOf(game: string): string } | { onChoose(game: string): void; busy: boolean };

/** A tile for each game: either links, or buttons. */
export const GameChoice = (props: Props) => (
  <ul class="game-choice">
    {cards.map(({ descriptor: { id, title }, Picture }) => {
      const face = (
        <>
          <span aria-hidden="true">
            <Picture />
          </span>
          <strong>{say(title)}</strong>
        </>
      );
      return (
        <li key={id}>
          {"hrefOf" in props ? (
            <a class="card" href={props.hrefOf(id)}>
              {face}
            </a>
          ) : (
            <button type="button" class="card" disabled={props.busy} onClick={() => props.onChoose(id)}>
              {face}
            </button>
          )}
        </li>
      );
    })}
  </ul>
);
