// Plays a duel of Spheres against whoever opens the link that it prints.
// Usage: node examples/spheres.ts http://127.0.0.1:8787
import { argv } from "node:process";

/** The fields that are used here. /api/openapi.json has them all. */
interface Table {
  id: string;
  version: number;
  you: number[];
  waitingOn: number[];
  result: { scores: number[] } | null;
  state: { board: (number | null)[]; colour: number };
}

const site = new URL(argv[2] ?? "http://127.0.0.1:8787").origin;

async function post<Answer>(path: string, body: object, token?: string): Promise<Answer> {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${site}/api${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

/** The empty square with the most neighbours of our colour. Make this cleverer. */
function choose({ board, colour }: Table["state"]): number {
  const touch = (a: number, b: number) => Math.abs((a % 5) - (b % 5)) <= 1 && Math.abs(a - b) <= 6;
  const worth = board.map((sphere, square) =>
    sphere === null ? board.filter((other, at) => other === colour && touch(square, at)).length : -1,
  );
  return worth.indexOf(Math.max(...worth));
}

const { token } = await post<{ token: string }>("/players", { name: "Robot" });
const { id, you } = await post<Table>("/tables", { game: "spheres", options: { duel: true } }, token);
console.log(`Play me at ${site}/t/${id}`);

// The socket sends the whole table on connecting, and after every change. Watching needs no token.
function listen(): void {
  const socket = new WebSocket(`${site.replace("http", "ws")}/api/tables/${id}/socket`);
  // Every deploy drops the socket.
  socket.onclose = () => setTimeout(listen, 1000);
  socket.onmessage = async ({ data }) => {
    const { version, waitingOn, result, state }: Table = JSON.parse(data).table;
    if (result) {
      console.log(`The game ended ${result.scores.join(" to ")}.`);
      socket.onclose = null;
      socket.close();
    } else if (waitingOn.some((seat) => you.includes(seat))) {
      // A move whose id has been seen is not played again, so hearing of one turn twice does no harm.
      await post(`/tables/${id}/moves`, { id: `${version}`, move: { square: choose(state) } }, token);
    }
  };
}
listen();
