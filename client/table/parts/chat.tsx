import "./chat.css";
import type { Signal } from "@preact/signals";
import { MessageCircle, MessageCircleOff, SendHorizontal } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ChatLine, TableView } from "#api";
import { isolate } from "#i18n/format.ts";
import { t } from "#i18n/macro.ts";
import { api } from "../../net/api.ts";
import { newRequestId } from "../../net/request-id.ts";
import { useAction } from "../../net/use-action.ts";
import { me } from "../../player/me.ts";
import { Toggle } from "../../ui/controls/fields.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { toast } from "../../ui/messages.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { preference, recall } from "../../ui/storage.ts";
import { nameOf, playerIdOf } from "../seats.ts";
import { commandsAt } from "./commands.ts";
import type { TableProps } from "./props.ts";

type Props = Pick<TableProps, "session">;

const ChatConsent = deferred(() => import("./chat-consent.tsx"));

const TOAST_LENGTH = 90;

const companyAt = ({ seats, chatConsent }: TableView) =>
  [chatConsent?.you, ...seats.map((seat) => `${playerIdOf(seat)}${nameOf(seat)}`)].join();

/** What has been said, fetched afresh when the people change, since a leaver's messages go with them. */
function useChat({ session }: Props, onNew: (line: ChatLine) => void): ChatLine[] {
  const { id, chat } = session.table.value;
  const company = companyAt(session.table.value);
  const { opened } = session;
  const [held, setHeld] = useState(
    opened.messages
      ? { company: companyAt(opened), count: opened.chat, lines: opened.messages }
      : { company: "", count: 0, lines: [] },
  );
  useEffect(() => {
    let wanted = true;
    const known = held.company === company ? held : { count: 0, lines: [] };
    if (chat === 0) return setHeld({ company, count: 0, lines: [] });
    if (known.count >= chat) return;
    api("GET /tables/:id/chat", { param: { id }, query: { after: known.count } }).then(
      ({ messages }) => {
        if (!wanted) return;
        const last = messages.at(-1);
        setHeld({ company, count: last?.n ?? known.count, lines: [...known.lines, ...messages] });
        if (last && known === held) onNew(last);
      },
      // The next message or reconnection fetches these too.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [chat, company, session.link.value === "lost"]);
  return held.lines;
}

function Composer({ session, draft }: Props & { draft: Signal<string> }) {
  const text = draft.value;
  const id = useMemo(newRequestId, [text]);
  const { busy, submit } = useAction();
  async function send(): Promise<void> {
    await commandsAt(session).say(id, text);
    // Whatever has been typed since is kept.
    if (draft.value.startsWith(text)) draft.value = draft.value.slice(text.length).trimStart();
  }
  return (
    <form class="inline-form" onSubmit={submit(send)}>
      <input
        class="input"
        aria-label={t`Message`}
        placeholder={t`Message`}
        dir="auto"
        enterkeyhint="send"
        required
        maxLength={500}
        value={text}
        onInput={(event) => {
          draft.value = event.currentTarget.value;
        }}
      />
      <button type="submit" class="button primary icon" aria-label={t`Send`} disabled={busy}>
        <SendHorizontal />
      </button>
    </form>
  );
}

export default function Chat({ session }: Props) {
  const { id, previous, seats, you, chatConsent } = session.table.value;
  const playerId = playerIdOf(seats[you[0] ?? -1]);
  const [open, setOpen] = useState(false);
  const { muted, read, draft } = useMemo(
    () => ({
      muted: preference(`muted:${id}`, !!previous && recall<boolean>(`muted:${previous.id}`, false)),
      // Release 0.1.0 kept one count for everyone who shares the browser.
      read: preference(`read:${id}:${playerId}`, recall(`read:${id}`, previous?.chat ?? 0)),
      draft: preference(`draft:${id}:${playerId}`, ""),
    }),
    [],
  );
  const list = useRef<HTMLDivElement>(null);
  const isOwn = (line: ChatLine) => line.playerId === me.value?.id;
  const all = useChat({ session }, (line) => {
    const short =
      line.text.length > TOAST_LENGTH ? `${[...line.text].slice(0, TOAST_LENGTH).join("")}…` : line.text;
    if (!isOwn(line) && !muted.value && !list.current && !session.busy.value)
      toast(`${isolate(line.name)}: ${short}`);
  });
  const lines = muted.value ? all.filter(isOwn) : all;
  // Whoever wrote from another device had read all that came before.
  const lastRead = Math.max(read.value, all.findLast(isOwn)?.n ?? 0);
  const unread = lines.filter((line) => line.n > lastRead).length;
  useEffect(() => {
    if (open) read.value = all.at(-1)?.n ?? 0;
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [open, all]);

  return (
    <>
      <button
        type="button"
        class="button quiet icon chat-button"
        aria-label={unread > 0 ? t`Chat, ${unread} unread` : t`Chat`}
        onClick={() => setOpen(true)}
      >
        {muted.value ? <MessageCircleOff /> : <MessageCircle />}
        {unread > 0 && <span class="tag">{unread}</span>}
      </button>
      {open && (
        <Sheet title={t`Chat`} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
          <div class="chat-lines" ref={list} role="log" aria-label={t`Messages`} tabIndex={0}>
            {lines.length === 0 && (
              <span class="soft">{t`Only the players at this table can read this.`}</span>
            )}
            {lines.map((line) => (
              <p key={line.n} data-own={isOwn(line)} dir="auto">
                <bdi class={isOwn(line) ? "unseen" : "soft"}>{line.name} </bdi>
                {line.text}
              </p>
            ))}
          </div>
          {(!chatConsent || (chatConsent.you && chatConsent.others)) && (
            <Composer session={session} draft={draft} />
          )}
          {chatConsent && <ChatConsent session={session} />}
          <Toggle
            label={t`Mute the others at this table`}
            value={muted.value}
            onChange={(on) => {
              muted.value = on;
            }}
          />
        </Sheet>
      )}
    </>
  );
}
