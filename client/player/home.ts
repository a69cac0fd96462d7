import { i18n } from "#i18n/i18n.ts";
import { api } from "../net/api.ts";
import type { Answer } from "../net/endpoints.ts";
import { noteIfShut, noteSite } from "../ui/site.ts";
import { assumePlayer, become, isHidden, me } from "./me.ts";

export type HomeData = Answer<"GET /home">;

/** One request brings all of Home but the inbox. If Home is the first page, it also says who is playing. */
export async function loadHome(): Promise<HomeData> {
  try {
    const home = await api("GET /home", { query: { locale: i18n.locale } });
    noteSite(home.site);
    isHidden.value = home.hidden;
    if (!me.peek()) become(home.player);
    return home;
  } catch (error) {
    noteIfShut(error);
    assumePlayer(error);
    throw error;
  }
}
