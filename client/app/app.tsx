import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { t } from "#i18n/macro.ts";
import type { PagePath } from "#lib/pages.ts";
import { Page } from "../player/page.tsx";
import { deferred } from "../ui/deferred.tsx";
import { Messages } from "../ui/messages.tsx";
import { Failed } from "../ui/states.tsx";
import { Home } from "./pages/home.tsx";
import { NotFound } from "./pages/not-found.tsx";

const ReviewPage = deferred(() => import("./pages/playing/review.tsx"));

const TablePage = deferred(() => import("./pages/playing/table.tsx"));

const pages = Object.entries({
  "/new": deferred(() => import("./pages/starting/choose-game.tsx")),
  "/new/:game": deferred(() => import("./pages/starting/new-game.tsx")),
  "/games/:game": deferred(() => import("./pages/starting/ways-to-play.tsx")),
  "/offline": deferred(() => import("./pages/starting/offline.tsx")),
  "/offline/:game/:id": deferred(() => import("./pages/playing/offline-game.tsx")),
  "/offline/:game/:id/review": ReviewPage,
  "/learn/:game": deferred(() => import("./pages/playing/guide.tsx")),
  "/how/:game": deferred(() => import("./pages/starting/how-to-play.tsx")),
  "/play/:game/:page": deferred(() => import("./pages/playing/game-page.tsx")),
  "/t/:id": TablePage,
  "/t/:id/screen": TablePage,
  "/t/:id/replay": deferred(() => import("./pages/playing/replay.tsx")),
  "/t/:id/review": ReviewPage,
  "/leaderboards/:id?": deferred(() => import("./pages/leaderboards.tsx")),
  "/p/:id": deferred(() => import("./pages/people/profile.tsx")),
  "/clubs": deferred(() => import("./pages/people/clubs.tsx")),
  "/clubs/:id": deferred(() => import("./pages/people/club.tsx")),
  "/c/:invite": deferred(() => import("./pages/people/club-invitation.tsx")),
  "/tournaments/new": deferred(() => import("./pages/people/new-tournament.tsx")),
  "/tournaments/:id": deferred(() => import("./pages/people/tournament.tsx")),
  "/sign-in": deferred(() => import("./pages/people/sign-in.tsx")),
  "/admin": deferred(() => import("./pages/admin.tsx")),
  "/me": deferred(() => import("./pages/people/me.tsx")),
} satisfies Record<PagePath, unknown>);

function SafetyNet({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary(reportError);
  if (!error) return children;
  return (
    <Page title={t`Something went wrong`}>
      <Failed
        message={t`Something went wrong on this page. Your games are safe.`}
        retry={() => location.reload()}
      />
    </Page>
  );
}

export function App() {
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <SafetyNet>
        <Router>
          {[
            <Route key="/" path="/" component={Home} />,
            ...pages.map(([path, page]) => <Route key={path} path={path} component={page} />),
            <Route key="" default component={NotFound} />,
          ]}
        </Router>
      </SafetyNet>
      <Messages />
    </LocationProvider>
  );
}
