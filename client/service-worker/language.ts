declare const self: ServiceWorkerGlobalScope;

/** It is in this script's address, so a page in another language installs it afresh, as a new version would. */
export const language = new URLSearchParams(self.location.search).get("language") ?? "en";
