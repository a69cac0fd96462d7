// A game's guide is offered once on each device. It can always be found under "How to play".
import { recall, remember } from "../../ui/storage.ts";

export const wasGuideOffered = (game: string): boolean => recall(`guide-offered:${game}`, false);

export const noteGuideOffered = (game: string): void => remember(`guide-offered:${game}`, true);
