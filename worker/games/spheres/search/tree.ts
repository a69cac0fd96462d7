import type { Random } from "#games/contract/random.ts";
import type { Seat } from "#games/contract/seats.ts";
import { COLOURS, type Square } from "../board.ts";
import type { Contest } from "../state.ts";
import { BITS, type Bits, squareOf } from "./bitboard.ts";
import { judgeFor } from "./reward.ts";
import { Sandbox } from "./sandbox.ts";

export interface Effort {
  playouts: number;
  /** Moves in each playout. One more than a multiple of four ends on the searcher's own turn. */
  depth: number;
  /** How often a rival in the tree grabs the most points rather than thinks. People do some of each. */
  rivalGreed: number;
  /** Among four, what a rival's point costs the searcher, against one of its own. By default, very little. */
  spite?: number;
}

/** The best square that a search found. */
export interface Finding {
  square: Square;
  /** About how many points better it is than another. This searches further. */
  leadOver(other: Square): number;
}

/** In points. More tries unpromising moves more often. */
const EXPLORATION = 5;
/** The visits after which a node's replies are told apart. */
const EXPAND_AFTER = 20;
/** The playouts in one slice of work. */
const SLICE = 8000;
/** The share of a search's playouts that are then given to a square that its choice is compared with. */
const SECOND_LOOK = 1 / 3;

/** A move, and what the playouts through it have brought. */
interface Node {
  square: Bits;
  points: number;
  /** How many fewer points it scores at once than the greediest move would. */
  sacrifice: number;
  visits: number;
  /** 1 / (visits + 1) and its square root, which are read far more often than they change. */
  share: number;
  doubt: number;
  /** Rewards summed, for the seat that made the move and for the seat that replies. */
  moverTotal: number;
  replierTotal: number;
  /** By square. */
  replies: Node[] | null;
}

function createNode(square: Bits, points: number, sacrifice: number): Node {
  return {
    square,
    points,
    sacrifice,
    visits: 0,
    share: 1,
    doubt: 1,
    moverTotal: 0,
    replierTotal: 0,
    replies: null,
  };
}

function movesIn(sandbox: Sandbox): Node[] {
  const points = BITS.map((square) => sandbox.pointsFor(square));
  const most = Math.max(...points);
  return points.map((own, square) => createNode(BITS[square] ?? 0, own, most - own));
}

/**
 * An upper confidence bound, with a square root for the usual logarithm, which differs between engines.
 * Each reply starts with one imagined visit, worth the average so far less its sacrifice.
 */
function mostPromising(node: Node, replies: Node[]): Node {
  const average = node.replierTotal / Math.max(node.visits, 1);
  const curiosity = EXPLORATION * Math.sqrt(Math.sqrt(node.visits + 1));
  let best = node;
  let highest = Number.NEGATIVE_INFINITY;
  for (const reply of replies) {
    const bound = (reply.moverTotal + average - reply.sacrifice) * reply.share + curiosity * reply.doubt;
    if (bound > highest) {
      best = reply;
      highest = bound;
    }
  }
  return best;
}

/** Monte Carlo tree search. Each seat in the tree plays for its own reward, and beyond the tree greedily. */
export function* searchTree(
  state: Contest,
  seat: Seat,
  effort: Effort,
  random: Random,
): Generator<void, Finding> {
  const movesLeft = state.turnsLeft.reduce((sum, turns) => sum + turns);
  const depth = Math.min(effort.depth, movesLeft);
  const sandbox = new Sandbox(state, seat);
  const judge = judgeFor(state, seat, effort.spite);
  const moves = movesIn(sandbox);
  const root = createNode(0, 0, 0);
  root.replies = moves;
  const rewards = new Float64Array(COLOURS.length);

  function playOut(node: Node, played: number): void {
    const replier = sandbox.turn;
    if (played < depth && node.visits >= EXPAND_AFTER) node.replies ??= movesIn(sandbox);
    if (node.replies) {
      const grabs = replier % state.scores.length !== seat && random.next() < effort.rivalGreed;
      const reply =
        (grabs && node.replies[squareOf(sandbox.greedy(random))]) || mostPromising(node, node.replies);
      sandbox.play(reply.square, reply.points);
      playOut(reply, played + 1);
      reply.moverTotal += rewards[replier] ?? 0;
    } else {
      for (let move = played; move < depth; move++) sandbox.playGreedy(random);
      judge(sandbox.gains, movesLeft - depth, rewards);
    }
    node.visits++;
    node.share = 1 / (node.visits + 1);
    node.doubt = Math.sqrt(node.share);
    node.replierTotal += rewards[replier] ?? 0;
  }

  for (let playout = 0; playout < effort.playouts; playout++) {
    if (playout > 0 && playout % SLICE === 0) yield;
    sandbox.reset();
    playOut(root, 0);
  }
  const chosen = moves.reduce((best, move) =>
    (move.visits - best.visits || move.moverTotal - best.moverTotal) > 0 ? move : best,
  );

  function leadOver(other: Square): number {
    const move = moves[other] ?? chosen;
    if (move === chosen) return 0;
    root.replies = [move];
    for (let playout = 0; playout < effort.playouts * SECOND_LOOK; playout++) {
      sandbox.reset();
      playOut(root, 0);
    }
    return chosen.moverTotal / chosen.visits - move.moverTotal / move.visits;
  }
  return { square: squareOf(chosen.square), leadOver };
}
