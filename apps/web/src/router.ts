import { createRootRoute, createRoute, createRouter, lazyRouteComponent } from '@tanstack/react-router';
import { SetupPage } from './account/setup-page.tsx';
import { compareSearch, historySearch } from './compare/search.ts';
import { requestsSearch } from './filter/narrowing.ts';
import { detailSearch } from './request/search.ts';
import { captureSearch, librarySearch, parseSearch, stringifySearch } from './searches.ts';
import { CrashPage, MissingPage } from './shell/dead-ends.tsx';
import { Gate } from './shell/gate.tsx';
import { Home, ProjectLayout } from './shell/project-layout.tsx';

const root = createRootRoute();
const app = createRoute({ getParentRoute: () => root, id: 'app', component: Gate });
const project = createRoute({ getParentRoute: () => app, path: 'projects/$project', component: ProjectLayout });
// The service gives out links to a capture and to its requests, so these two paths are fixed.
const capture = createRoute({
  getParentRoute: () => app,
  path: 'captures/$capture',
  validateSearch: captureSearch,
  component: lazyRouteComponent(() => import('./capture/capture-page.tsx'), 'CapturePage'),
});
const request = createRoute({
  getParentRoute: () => capture,
  path: 'requests/$index',
  validateSearch: detailSearch,
  component: lazyRouteComponent(() => import('./request/request-pane.tsx'), 'RequestPane'),
});

const setup = createRoute({
  getParentRoute: () => root,
  path: 'setup',
  component: SetupPage,
});
const invite = createRoute({
  getParentRoute: () => root,
  path: 'invite',
  component: lazyRouteComponent(() => import('./account/invite-page.tsx'), 'InvitePage'),
});
const home = createRoute({ getParentRoute: () => app, path: '/', component: Home });
const account = createRoute({
  getParentRoute: () => app,
  path: 'account',
  component: lazyRouteComponent(() => import('./account/account-page.tsx'), 'AccountPage'),
});
// The OAuth provider sends people to this page.
const consent = createRoute({
  getParentRoute: () => app,
  path: 'connect/$request',
  component: lazyRouteComponent(() => import('./connect/consent-page.tsx'), 'ConsentPage'),
});
const newProject = createRoute({
  getParentRoute: () => app,
  path: 'new-project',
  component: lazyRouteComponent(() => import('./projects/new-project-page.tsx'), 'NewProjectPage'),
});
const library = createRoute({
  getParentRoute: () => project,
  path: '/',
  validateSearch: librarySearch,
  component: lazyRouteComponent(() => import('./library/library-page.tsx'), 'LibraryPage'),
});
const search = createRoute({
  getParentRoute: () => project,
  path: 'search',
  validateSearch: requestsSearch,
  component: lazyRouteComponent(() => import('./search/search-page.tsx'), 'SearchPage'),
});
const compare = createRoute({
  getParentRoute: () => project,
  path: 'compare',
  validateSearch: compareSearch,
  component: lazyRouteComponent(() => import('./compare/compare-page.tsx'), 'ComparePage'),
});
const history = createRoute({
  getParentRoute: () => project,
  path: 'history',
  validateSearch: historySearch,
  component: lazyRouteComponent(() => import('./history/history-page.tsx'), 'HistoryPage'),
});
const record = createRoute({
  getParentRoute: () => project,
  path: 'record',
  component: lazyRouteComponent(() => import('./record/record-page.tsx'), 'RecordPage'),
});
// The service gives out links to this page.
const approvals = createRoute({
  getParentRoute: () => project,
  path: 'approvals',
  component: lazyRouteComponent(() => import('./approvals/approvals-page.tsx'), 'ApprovalsPage'),
});
const tokens = createRoute({
  getParentRoute: () => project,
  path: 'tokens',
  component: lazyRouteComponent(() => import('./tokens/tokens-page.tsx'), 'TokensPage'),
});
const settings = createRoute({
  getParentRoute: () => project,
  path: 'settings',
  component: lazyRouteComponent(() => import('./projects/settings-page.tsx'), 'SettingsPage'),
});

const routeTree = root.addChildren([
  setup,
  invite,
  app.addChildren([
    home,
    account,
    consent,
    newProject,
    project.addChildren([library, search, compare, history, record, approvals, tokens, settings]),
    capture.addChildren([request]),
  ]),
]);

export const router = createRouter({
  routeTree,
  basepath: new URL(document.baseURI).pathname,
  parseSearch,
  stringifySearch,
  notFoundMode: 'root',
  defaultNotFoundComponent: MissingPage,
  defaultErrorComponent: CrashPage,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
