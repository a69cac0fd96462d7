/** A place at the table, counted from 0. */
export type Seat = number;

/** A person, numbered per table, so that states and replays hold no player ids. */
export type Holder = number;

/** Whoever made the table. At a table that the system made, nobody is this holder. */
export const HOST: Holder = 0;

/** In any game. */
export const MOST_SEATS = 32;

/** A table of more is a crowd. What costs something for each pair of its players is done less often, or not at all. */
export const CROWD = 10;

export type SeatInfo =
  | { kind: "open" }
  | { kind: "player"; holder: Holder; resigned?: true }
  /** A bot with a holder stands in for that person, whose result the seat's still is. */
  | { kind: "bot"; level: number; holder?: Holder | undefined; resigned?: true };

/** A seat as asked for when a table is made. */
export type SeatRequest =
  | { kind: "me"; name?: string }
  | { kind: "open" }
  | { kind: "bot"; level: number }
  | { kind: "invited"; playerId: string };

/** Whether a seat is for someone else, who will come by link or by invitation. */
export const isForAnother = ({ kind }: SeatRequest): boolean => kind === "open" || kind === "invited";

/** A seat as the rules first see it. */
export function firstSeatFor(request: SeatRequest): SeatInfo {
  if (request.kind === "me") return { kind: "player", holder: HOST };
  return request.kind === "bot" ? request : { kind: "open" };
}

/** Who may sit at a table of some game. */
export interface Seating {
  least: number;
  most: number;
  /** The table for two friends, used when a request names no seats. */
  usual: SeatRequest[];
  /** The highest bot level, or 0 for no bots. */
  botLevels: number;
  /** Whether the host may remove a player who has already moved. */
  removesMovers?: boolean;
}

/** A tournament orders a forfeit when its player has left it, or its organiser has settled the match. */
export type ResignCause = "late" | "deleted" | "banned" | "forfeit";

/** They turned the seat down, or the host stopped waiting for them to come. */
type OpenCause = "declined" | "absent";

export type SeatEvent =
  /** A person takes an open seat, or takes their own back from a bot. */
  | { type: "joined"; seat: Seat; holder: Holder }
  | { type: "bot"; seat: Seat; level: number; cause?: "late" | undefined }
  /** The bot or the person in the seat is removed. With a cause, it was only on offer to them. */
  | { type: "opened"; seat: Seat; cause?: OpenCause | undefined }
  /** With no cause, it was the player's own choice. */
  | { type: "resigned"; seat: Seat; cause?: ResignCause | undefined };

export const holderOf = (seat: SeatInfo | undefined): Holder | undefined =>
  seat?.kind === "open" ? undefined : seat?.holder;

export const hasResigned = (seat: SeatInfo | undefined): boolean =>
  seat?.kind !== "open" && seat?.resigned === true;

// A move calls these two dozens of times, and `flatMap` would take several times as long.

export function seatsWhere(seats: SeatInfo[], test: (info: SeatInfo, seat: Seat) => boolean): Seat[] {
  const found: Seat[] = [];
  seats.forEach((info, seat) => void (test(info, seat) && found.push(seat)));
  return found;
}

/** The different people who have a seat, resigned or not. */
export function holders(seats: SeatInfo[]): Holder[] {
  const found: Holder[] = [];
  for (const seat of seats) {
    const holder = holderOf(seat);
    if (holder !== undefined && !found.includes(holder)) found.push(holder);
  }
  return found;
}

export function reseat(seats: SeatInfo[], event: SeatEvent): SeatInfo[] {
  return seats.map((info, seat) => (seat === event.seat ? changed(info, event) : info));
}

function changed(info: SeatInfo, event: SeatEvent): SeatInfo {
  switch (event.type) {
    case "joined":
      return { kind: "player", holder: event.holder };
    case "bot":
      return { ...info, kind: "bot", level: event.level };
    case "opened":
      return { kind: "open" };
    case "resigned":
      return info.kind === "open" ? info : { ...info, resigned: true };
  }
}
