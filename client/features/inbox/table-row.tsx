import "./table-list.css";
import type { ComponentChildren } from "preact";
import { findCard } from "../../games/list.ts";

interface Props {
  href: string;
  game: string;
  glimpse?: unknown;
  heading: string;
  /** Whether it wants the player's attention. */
  calling?: boolean;
  children: ComponentChildren;
}

/** An item of a `.table-list`: a picture, a heading and a line. */
export function TableRow({ href, game, glimpse, heading, calling = false, children }: Props) {
  const card = findCard(game);
  if (!card) return null;
  return (
    <li>
      <a class="table-row card" href={href} data-calling={calling}>
        <span class="table-glimpse" aria-hidden="true">
          <card.Picture glimpse={glimpse} />
        </span>
        <strong class="clipped">{heading}</strong>
        <span class="soft">{children}</span>
      </a>
    </li>
  );
}
