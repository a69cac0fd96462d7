/** The client's own routes, other than Home. The Worker and the service worker both answer them with the one page. */
export const PATHS = [
  "/new",
  "/new/:game",
  "/games/:game",
  "/offline",
  "/offline/:game/:id",
  "/offline/:game/:id/review",
  "/learn/:game",
  "/how/:game",
  "/play/:game/:page",
  "/t/:id",
  "/t/:id/replay",
  "/t/:id/review",
  "/t/:id/screen",
  "/leaderboards/:id?",
  "/p/:id",
  "/clubs",
  "/clubs/:id",
  "/c/:invite",
  "/tournaments/new",
  "/tournaments/:id",
  "/sign-in",
  "/admin",
  "/me",
] as const;

export type PagePath = (typeof PATHS)[number];

const toPattern = (path: string) => path.replace(/\/:\w+(\?)?/g, "(/[^/]+)$1");

export const PAGES = new RegExp(`^(${PATHS.map(toPattern).join("|")})/?$`);
