// The sounds of a shot and the words that follow it. They are one download, which `later.ts` starts.
export { newsOf, recap } from "./report.ts";
export { soundCue, soundEvents } from "./sound.ts";
