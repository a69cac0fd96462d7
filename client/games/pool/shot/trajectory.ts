// A shot as the engine's own pieces, from which any moment of it can be read.

import type { Ball } from "#games/pool/balls.ts";
import { copyPiece, type Piece, xAt, yAt } from "#games/pool/physics/body.ts";
import type { Point } from "#games/pool/physics/table.ts";
import type { Address, Played, PoolRules } from "../rules.ts";

export interface Trajectory extends Played, Address {
  /** By ball, in order of time. */
  tracks: Piece[][];
  potted: Ball[];
}

export function trace(rules: PoolRules, address: Address): Trajectory {
  const tracks = address.balls.map((): Piece[] => []);
  const played = rules.shoot(address, (piece) => tracks[piece.index]?.push(copyPiece(piece)));
  return { ...played, ...address, tracks, potted: rules.pottedIn(played) };
}

export const pieceAt = (track: Piece[], t: number): Piece =>
  track.findLast((piece, i) => piece.t <= t || i === 0) as Piece;

/** A potted ball stays where it crossed the fall. */
export function placeAt(track: Piece[], t: number): Point {
  const piece = pieceAt(track, t);
  return piece.phase === "potted" ? piece : { x: xAt(piece, t), y: yAt(piece, t) };
}
