// It usually stands in for another page, at that page's address. At its own, a reload would only bring it back.
const retry = () => (location.pathname.startsWith("/offline") ? location.replace("/") : location.reload());
document.querySelector("button")?.addEventListener("click", retry);
// A static file, so that asking costs none of the day's requests.
const probe = () => fetch("/icons/180.png", { method: "HEAD", cache: "no-store" });
const probing = setInterval(async () => {
  if (!(await probe().catch(() => null))?.ok) return;
  clearInterval(probing);
  retry();
}, 500);

// The app leaves this page's words if it is in a language other than English.
const left = JSON.parse(localStorage.getItem("parlour:offline") ?? "null");
if (left) document.documentElement.lang = left.language;
for (const [selector, text] of Object.entries(left?.words ?? {})) {
  document.querySelector(selector)?.replaceChildren(text);
}
