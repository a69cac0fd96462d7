import { LIMITS } from "#lib/limits.ts";
import { refuse } from "#lib/result.ts";
import { routes } from "./context.ts";
import { answerError, fail } from "./errors.ts";
import { jsonBody } from "./middleware/body.ts";
import { noStoreByDefault, securityHeaders } from "./middleware/headers.ts";
import { sameOrigin } from "./middleware/identity.ts";
import { operatorOnly } from "./middleware/operator-only.ts";
import { limitRequests } from "./middleware/rate-limit.ts";
import { logRequests, nameRequests } from "./middleware/request-log.ts";
import { shutDuringRestore } from "./middleware/restoring.ts";
import { describeApi } from "./openapi.ts";
import { apiRoutes } from "./routes/list.ts";
import { STEPS_PATH } from "./routes/operator/backup.ts";
import { serveManifest, servePage } from "./routes/pages.ts";

export const app = routes();

app.use(nameRequests, securityHeaders, noStoreByDefault, limitRequests);
const usualBody = jsonBody(LIMITS.body);
app.use("/api/*", logRequests, shutDuringRestore, sameOrigin);
app.use("/api/admin/*", operatorOnly);
app.use("/api/*", (c, next) => (c.req.path === `/api${STEPS_PATH}` ? next() : usualBody(c, next)));

app.route("/api", apiRoutes);

let document: object | undefined;
app.get("/api/openapi.json", (c) => {
  document ??= describeApi(app);
  return c.json(document);
});

const noRoute = () => fail(refuse("not-found", "request.no-route"));
app.all("/api/*", noRoute);
app.get("/manifest.webmanifest", serveManifest);
app.get("*", servePage);
app.all("*", noRoute);
app.onError(answerError);
