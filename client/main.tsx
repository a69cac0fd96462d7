import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/forced-colours.css";
import { render } from "preact";
import { loadRefusals } from "#i18n/i18n.ts";
import { App } from "./app/app.tsx";
import { startServiceWorker } from "./net/updates.ts";
import { followInbox } from "./player/inbox.ts";
import { startAsPlayer } from "./player/me.ts";
import { arrive } from "./player/visit.ts";
import { unfoldInvalidFields } from "./ui/controls/validation.ts";
import { unlockSoundOnPress } from "./ui/sound.ts";
import { surviveTranslation } from "./ui/translation.ts";

followInbox();
unlockSoundOnPress();
unfoldInvalidFields();
surviveTranslation();
void startAsPlayer()
  // Home's own request says who is playing.
  .then(() => location.pathname === "/" || arrive())
  .then(() => render(<App />, document.getElementById("app") ?? document.body));

addEventListener("load", loadRefusals);

// The operator's page is always in English, which must not become the language of this device.
const isPlayers = !location.pathname.startsWith("/admin");
// Missing over plain HTTP and in some apps' browsers, where everything but notices and opening offline still works.
if (isPlayers && import.meta.env.PROD && navigator.serviceWorker)
  addEventListener("load", () => startServiceWorker().catch(() => {}));
if (isPlayers && window.Notification?.permission === "granted")
  import("./player/notices/push.ts").then(
    ({ followNotices }) => followNotices(),
    () => {},
  );
