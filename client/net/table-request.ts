import { recall } from "../ui/storage.ts";
import { api } from "./api.ts";

const request = (id: string) =>
  api("GET /tables/:id", { param: { id }, query: { brief: "true", after: recall(`seen:${id}`, 0) } });

const asked = new Map<string, ReturnType<typeof request>>();

/** A table's link asks for it before its page's code has loaded, so that the two waits overlap. */
export function askForLinkedTable(): void {
  const id = /^\/t\/(\w+)$/.exec(location.pathname)?.[1];
  if (!id) return;
  const answer = request(id);
  // A failure is met by whoever takes the answer.
  answer.catch(() => {});
  asked.set(id, answer);
}

/** A table, with the moves that this device has yet to show. */
export function askForTable(id: string) {
  const answer = asked.get(id) ?? request(id);
  asked.clear();
  return answer;
}
