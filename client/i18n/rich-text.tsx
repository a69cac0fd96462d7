import { type ComponentChildren, cloneElement, type VNode } from "preact";
import { i18n } from "./i18n.ts";

interface Props {
  message: string;
  values?: Record<string, unknown>;
  /** By the number that stands for each in the message, as in "See <0>the rules</0>". */
  components?: Record<string, VNode>;
}

const TAG = /<(\w+)>(.*?)<\/\1>|<(\w+)\/>/s;

function fillIn(text: string, parts: Record<string, ComponentChildren>): ComponentChildren[] {
  const found = TAG.exec(text);
  if (!found) return [text];
  const [whole, outer, inside = "", empty = ""] = found;
  return [
    text.slice(0, found.index),
    outer ? cloneElement(parts[outer] as VNode, null, ...fillIn(inside, parts)) : parts[empty],
    ...fillIn(text.slice(found.index + whole.length), parts),
  ];
}

/** What the `Trans` macro becomes. A player's text is put in after the tags are read, so it can never be one. */
export function RichText({ message, values = {}, components }: Props) {
  const parts: Record<string, ComponentChildren> = { ...components };
  const safe = Object.entries(values).map(([name, value]) => {
    if (typeof value === "number" || (typeof value === "string" && !value.includes("<")))
      return [name, value];
    parts[`value_${name}`] = value as ComponentChildren;
    return [name, `<value_${name}/>`];
  });
  return <>{fillIn(i18n._("", Object.fromEntries(safe), { message }), parts)}</>;
}
