/** The client's own routes, other than Home. The Worker and the service worker both answer them with the one page. */
export const PAGES =
  /^\/(t\/[^/]+(\/replay)?|leaderboards(\/[^/]+)?|(new|games|how|p|c|clubs|tournaments)\/[^/]+|(play|offline)\/[^/]+\/[^/]+|new|clubs|offline|me|sign-in|admin)\/?$/;
