// Starts Debian's WebKit and Firefox, each the size of a phone. A program that is missing is an error.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import BrowsingContext from "selenium-webdriver/bidi/browsingContext.js";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { onPath } from "../../scripts/browser.ts";

const PHONE = { width: 390, height: 844 };

function find(program: string): string {
  const path = onPath([program]).find(existsSync);
  if (!path) throw new Error(`${program} is not on the path. .ci/run installs it.`);
  return path;
}

/** Browsers keep their profiles and caches under these. */
const livingIn = (folder: string) => ({ ...process.env, HOME: folder, TMPDIR: folder });

/** Whatever is not for loopback goes to this address, which refuses it. */
const proxy = (host: string) => ({
  proxyType: "manual",
  httpProxy: host,
  sslProxy: host,
  noProxy: ["127.0.0.1"],
});

async function startWebKit(folder: string, host: string) {
  if (!process.env.DISPLAY) throw new Error("WebKit needs a display. Run these tests under xvfb-run.");
  // With its usual padding, the toolbar keeps the window wider than a phone.
  const theme = join(folder, ".config/gtk-3.0");
  mkdirSync(theme, { recursive: true });
  writeFileSync(join(theme, "gtk.css"), "* { min-width: 0; padding: 0; margin: 0 }");
  const port = await findFreePort("127.0.0.1");
  const service = new remote.DriverService(find("WebKitWebDriver"), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    // There is no GPU, and painting through a software one is many times slower.
    env: { ...livingIn(folder), WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, new Capabilities({ proxy: proxy(host) }), () =>
    service.kill(),
  );
  // The window is larger than the page by its toolbar.
  const [wider, taller] = await driver.executeScript(() => [
    outerWidth - innerWidth,
    outerHeight - innerHeight,
  ]);
  await driver
    .manage()
    .window()
    .setRect({ x: 0, y: 0, width: PHONE.width + wider, height: PHONE.height + taller });
  return driver;
}

async function startFirefox(folder: string, host: string) {
  const options = new firefox.Options()
    .setBinary(find("firefox-esr"))
    .addArguments("--headless")
    .setProxy(proxy(host))
    .setPreference("network.proxy.allow_bypass", false)
    .setPreference("network.proxy.failover_direct", false)
    .setPreference("network.dns.disabled", true)
    .enableBidi();
  const service = new firefox.ServiceBuilder(find("geckodriver")).setEnvironment(livingIn(folder));
  const driver = firefox.Driver.createSession(options, service.build());
  // Its window cannot be made as narrow as a phone.
  const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(PHONE.width, PHONE.height);
  return driver;
}

/** WebKit's driver has no touch. */
export const BROWSERS = {
  webkit: { start: startWebKit, pointer: "mouse" },
  firefox: { start: startFirefox, pointer: "touch" },
};
