import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

export const NO_BROWSER =
  "No browser was found. Install Chrome or Chromium (on Debian: apt install chromium), or set CHROME_PATH to one.";

export const onPath = (names: string[]) =>
  (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** The program that CHROME_PATH names, if it is set. Otherwise the first Chrome or Chromium to be found. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH } = process.env;
  return (CHROME_PATH ? [CHROME_PATH] : [...onPath(NAMES), ...USUAL_PLACES]).find(existsSync);
}

/** Chromium's headless shell if it is there, since it opens pages much faster. */
export function findLightBrowser(): string | undefined {
  const shells = process.env.CHROME_PATH ? [] : onPath(["chromium-headless-shell", "chrome-headless-shell"]);
  return shells.find(existsSync) ?? findBrowser();
}
