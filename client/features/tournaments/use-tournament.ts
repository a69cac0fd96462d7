import ReconnectingWebSocket from "partysocket/ws";
import { useEffect, useState } from "preact/hooks";
import type { TournamentView } from "#api";
import { api } from "../../net/api.ts";
import { suspectOutage, whenOutageEnds } from "../../net/outage.ts";
import { useLoad } from "../../net/use-load.ts";
import { me } from "../../player/me.ts";

const PING_EVERY_MS = 20_000;
/** The tournament closes a player's oldest socket with this when they open too many. */
const TOO_MANY = 1008;

export interface TournamentProps {
  cup: TournamentView;
  /** Shows the answer to a request, without waiting for the socket. */
  take(answer: TournamentView): void;
}

interface Listener {
  heard(cup: TournamentView): void;
  linked(isLinked: boolean): void;
}

/** Listens until the function that it gives is called. A socket that leaves a ping unanswered is replaced. */
function listen(id: string, { heard, linked }: Listener): () => void {
  let socket: ReconnectingWebSocket | undefined;
  let isAnswered = true;
  function disconnect(): void {
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
  }
  function connect(): void {
    disconnect();
    const url = `${location.origin.replace("http", "ws")}/api/tournaments/${id}/socket`;
    socket = new ReconnectingWebSocket(url, [], { maxEnqueuedMessages: 0, maxReconnectionDelay: 60_000 });
    isAnswered = true;
    socket.onmessage = ({ data }) => {
      isAnswered = true;
      linked(true);
      if (data !== "pong") heard(JSON.parse(data).tournament);
    };
    socket.onclose = ({ code }) => {
      if (code === TOO_MANY) disconnect();
      suspectOutage();
      linked(false);
    };
  }
  const isOpen = () => socket?.readyState === WebSocket.OPEN;
  function ping(): void {
    if (!isAnswered) connect();
    else if (isOpen()) {
      isAnswered = false;
      socket?.send("ping");
    }
  }
  const onReturn = () => !document.hidden && (isOpen() ? ping() : connect());
  connect();
  const [pinger, stopWatching] = [setInterval(ping, PING_EVERY_MS), whenOutageEnds(connect)];
  document.addEventListener("visibilitychange", onReturn);
  return () => {
    clearInterval(pinger);
    stopWatching();
    document.removeEventListener("visibilitychange", onReturn);
    disconnect();
  };
}

/** One request and then a socket. It also draws the page again now and then, for the time that is left. */
export function useTournament(id: string) {
  const load = useLoad(id, () => api("GET /tournaments/:id", { param: { id } }));
  const [latest, setLatest] = useState<TournamentView>();
  const [isLinked, setLinked] = useState(true);
  const [, setTime] = useState(0);
  const take = (next: TournamentView) =>
    setLatest((held) => (held && held.revision > next.revision ? held : next));
  const foundId = me.value === undefined ? undefined : load.value?.id;
  useEffect(
    () => (foundId ? listen(foundId, { heard: take, linked: setLinked }) : undefined),
    [foundId, me.value?.id],
  );
  useEffect(() => {
    const timer = setInterval(() => setTime(Date.now()), PING_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return { load, cup: latest ?? load.value, take, isLinked };
}
