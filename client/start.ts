// The build puts this inside the page, so that the reader's language is chosen before any script is asked for. The
// content security policy allows it by its hash. It must also run in browsers that are too old for the rest.

const { languages = "", src = "", preloads = "", tooOld = "{}" } = document.currentScript?.dataset ?? {};

function choose(): string {
  // The operator's page is in English.
  if (/^\/admin\/?$/.test(location.pathname)) return "en";
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  try {
    wanted.unshift(JSON.parse(localStorage.getItem("parlour:language") ?? "null"));
  } catch {}
  return wanted.find((one = "") => languages.split(" ").includes(one)) ?? "en";
}

const address = (path: string, language: string) =>
  language === "en" ? path : path.replace("/assets/", `/assets/${language}/`);

/** With no network, the only language to be had is the one that the service worker has kept. */
function fallBack(this: HTMLScriptElement): void {
  const kept = navigator.serviceWorker?.controller?.scriptURL.split("?language=")[1] ?? "en";
  if (kept === document.documentElement.lang) return;
  document.documentElement.lang = kept;
  this.replaceWith(
    Object.assign(document.createElement("script"), { type: "module", src: address(src, kept) }),
  );
}

/** The newest features that the client needs. docs/playing.md names the browsers that have them. */
const isRecent = () =>
  "toSorted" in [] &&
  CSS.supports("selector(:has(a)) and (grid-template-columns: subgrid) and (height: 1lh)");

function load(language: string): void {
  // Unlike a script that is appended, one that is written waits for the page and its styles.
  document.write(
    `<script type="module" crossorigin src="${address(src, language)}"></script>`,
    ...preloads
      .split(" ")
      .map((path) => `<link rel="modulepreload" crossorigin href="${address(path, language)}">`),
  );
  document.querySelector("script[type=module]")?.addEventListener("error", fallBack);
}

function sayTooOld(language: string): void {
  const notice = Object.assign(document.createElement("p"), {
    className: "too-old",
    textContent: JSON.parse(tooOld)[language],
  });
  addEventListener("DOMContentLoaded", () => document.body.appendChild(notice));
}

const chosen = choose();
document.documentElement.lang = chosen;
(isRecent() ? load : sayTooOld)(chosen);

export {};
