// One player's phone: its screen, a finger, and a network that can be cut.
import { type CDPSession, expect, type Page, type WebSocketRoute } from "@playwright/test";
import { findControls } from "./controls.ts";

/** What fails because the page is being replaced, or cannot be fetched. A person would see that and carry on. */
const INTERRUPTED = /context was destroyed|net::ERR_|navigation|Not attached to an active page/i;

function carryOn(error: Error): undefined {
  if (error.name === "TimeoutError" || !INTERRUPTED.test(error.message)) throw error;
}

export class Phone {
  readonly name: string;
  readonly page: Page;
  readonly #device: CDPSession;
  readonly #sockets = new Set<WebSocketRoute>();
  isCut = false;

  static async switchOn(name: string, page: Page): Promise<Phone> {
    const phone = new Phone(name, page, await page.context().newCDPSession(page));
    page.setDefaultNavigationTimeout(30_000);
    // Chromium's own offline mode leaves open sockets alone.
    await page.routeWebSocket(/\/socket/, (socket) => {
      if (phone.isCut) return socket.close();
      phone.#sockets.add(socket).add(socket.connectToServer());
    });
    return phone;
  }

  private constructor(name: string, page: Page, device: CDPSession) {
    this.name = name;
    this.page = page;
    this.#device = device;
  }

  /** The id of the table whose own page is open, if one is. */
  get tableId(): string | undefined {
    return new URL(this.page.url()).pathname.match(/^\/t\/(\w+)$/)?.[1];
  }

  /** False on the browser's own pages: the blank one before the first, and the one that says that it is offline. */
  get isInApp(): boolean {
    return this.page.url().startsWith("http");
  }

  async controls(selector?: string) {
    return (await this.page.evaluate(findControls, selector).catch(carryOn)) ?? [];
  }

  async has(selector: string): Promise<boolean> {
    return (await this.page.locator(selector).count().catch(carryOn)) > 0;
  }

  /** One point is a tap. */
  async touch(first, ...rest): Promise<void> {
    const send = (type, ...points) =>
      this.#device
        .send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) })
        .catch(carryOn);
    await send("touchStart", first);
    for (const point of rest) await send("touchMove", point);
    await send("touchEnd");
  }

  /** Taps the first thing that is ready, of the first selector that has one. It says whether there was any. */
  async tapFirst(...selectors: string[]): Promise<boolean> {
    for (const selector of selectors) {
      const control = (await this.controls(selector)).find(({ isHeld }) => !isHeld);
      if (!control) continue;
      await this.touch(control);
      return true;
    }
    return false;
  }

  /** In place of whatever the focused field holds, and then Enter. */
  async enter(text: string): Promise<void> {
    await this.page.keyboard.press("Control+A");
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  /**
   * A change of language replaces the service worker. With a debugger attached, as here, Chromium often hangs on a
   * navigation while the new one waits to take over. So the old one is stopped first, as it would be once idle.
   */
  async #letWorkerTakeOver(): Promise<void> {
    const findNewWorker = async () => {
      const { installing, waiting } = (await navigator.serviceWorker?.getRegistration()) ?? {};
      return (installing ?? waiting)?.state;
    };
    await expect(async () => {
      const state = await this.page.evaluate(findNewWorker).catch(carryOn);
      if (state === "installed") {
        await this.#device.send("ServiceWorker.enable");
        await this.#device.send("ServiceWorker.stopAllWorkers");
      }
      expect(state, "a new service worker has not taken over").toBeUndefined();
    }).toPass({ timeout: 60_000, intervals: [200] });
  }

  async #navigate(go: () => Promise<unknown>): Promise<void> {
    await this.#letWorkerTakeOver();
    await go().catch(carryOn);
  }

  open = (path: string) => this.#navigate(() => this.page.goto(path));
  reload = () => this.#navigate(() => this.page.reload());
  back = () => this.#navigate(() => this.page.goBack({ waitUntil: "commit" }));

  async turn(): Promise<void> {
    const { width, height } = this.page.viewportSize();
    await this.page.setViewportSize({ width: height, height: width });
  }

  async cut(): Promise<void> {
    this.isCut = true;
    await this.page.context().setOffline(true);
    await Promise.all([...this.#sockets].map((socket) => socket.close()));
    this.#sockets.clear();
  }

  async reconnect(): Promise<void> {
    this.isCut = false;
    await this.page.context().setOffline(false);
  }

  /** The table as the server has it for this phone's player, or null if it is gone. */
  async fetchTable(id: string) {
    const answer = await this.page.request.get(`/api/tables/${id}`);
    if (answer.status() === 404) return null;
    if (!answer.ok()) throw new Error(await answer.text());
    return answer.json();
  }
}
