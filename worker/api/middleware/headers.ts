import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

const [NONE, SELF] = ["'none'", "'self'"];
/** client/start.ts, which is inside the page. If it changes, the build gives its new hash. */
const START_SCRIPT = "'sha256-NHP/XqOoLEIUShhrNcrNN9devZy0du4S6t9WxCT6Dt8='";

/** client/public/_headers gives static files the same, and a test keeps the two alike. */
export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF, START_SCRIPT],
    styleSrc: [SELF],
    imgSrc: [SELF, "blob:"],
    fontSrc: [SELF],
    connectSrc: [SELF],
    workerSrc: [SELF],
    manifestSrc: [SELF],
    baseUri: [NONE],
    formAction: [SELF],
    frameAncestors: [NONE],
  },
  // A table's address is its invitation.
  referrerPolicy: "same-origin",
  // Whether a whole domain is HTTPS only is its owner's choice.
  strictTransportSecurity: false,
  // Hono's other defaults, which static files do not carry either.
  crossOriginOpenerPolicy: false,
  crossOriginResourcePolicy: false,
  originAgentCluster: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xFrameOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

export const noStoreByDefault: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
};
