import type { BrowserContext } from "@playwright/test";

/** Adds to `faults` each page error, content security policy violation and request that leaves the install. */
export async function watchForFaults(context: BrowserContext, install: string, faults: string[]) {
  const checkDestination = (url: string) => {
    const { protocol, host } = new URL(url);
    if (/^(http|ws)s?:$/.test(protocol) && host !== new URL(install).host) {
      faults.push(`A request left the install: ${url}`);
    }
  };
  context.on("request", (request) => checkDestination(request.url()));
  context.on("page", (page) => page.on("websocket", (socket) => checkDestination(socket.url())));
  context.on("weberror", (report) =>
    faults.push(`Page error: ${report.error().stack || report.error().message}`),
  );

  await context.exposeFunction("reportViolation", (what: string) =>
    faults.push(`Content security policy: ${what}`),
  );
  await context.addInitScript(`
    addEventListener("securitypolicyviolation", (event) =>
      reportViolation(event.effectiveDirective + " blocked " + event.blockedURI));
  `);
}

/** Adds to `faults` what a page survives: an error that it catches and logs, and a failure of the server's. */
export function watchForCaughtFaults(context: BrowserContext, faults: string[]) {
  context.on("response", (response) => {
    if (response.status() >= 500) faults.push(`${response.url()} answered ${response.status()}`);
  });
  // The browser's own lines, about requests that failed, have no arguments.
  context.on("console", (line) => {
    if (line.type() === "error" && line.args().length > 0) faults.push(`Logged: ${line.text()}`);
  });
}
