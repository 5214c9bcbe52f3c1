import { code } from '../analysis/code/handlers.ts';
import { compare } from '../analysis/compare/handlers.ts';
import { cost } from '../analysis/cost/handlers.ts';
import { endpoints } from '../analysis/endpoints/handlers.ts';
import { findings } from '../analysis/findings/handlers.ts';
import { performance } from '../analysis/performance/handlers.ts';
import { signIns } from '../analysis/sign-ins/handlers.ts';
import { accounts } from '../identity/accounts/handlers.ts';
import { audit } from '../identity/audit/handlers.ts';
import { invites } from '../identity/invites/handlers.ts';
import { links } from '../identity/links/links.ts';
import { oauth } from '../identity/oauth/handlers.ts';
import { projects } from '../identity/projects/handlers.ts';
import { serviceAccounts } from '../identity/service-accounts/handlers.ts';
import { sso } from '../identity/sso/routes.ts';
import { tokens } from '../identity/tokens/handlers.ts';
import { ingest } from '../ingest/uploads/handlers.ts';
import { actions } from '../live/action-limits/handlers.ts';
import { browsers } from '../live/browsers/handlers.ts';
import { mocks } from '../live/mocks/handlers.ts';
import { recordings } from '../live/recordings/handlers.ts';
import type { FeatureFactory } from '../operation/handler.ts';
import { captures } from '../query/captures/handlers.ts';
import { exporting } from '../query/exports/handlers.ts';
import { filters } from '../query/filters/handlers.ts';
import { originals } from '../query/originals/handlers.ts';
import { requests } from '../query/requests/handlers.ts';
import { table } from '../query/table/handlers.ts';
import { tracing } from '../query/tracing/handlers.ts';
import { checks } from '../team/checks/handlers.ts';
import { notes } from '../team/notes/handlers.ts';
import { storage } from '../team/storage/handlers.ts';
import { webhooks } from '../team/webhooks/handlers.ts';

export const features: readonly FeatureFactory[] = [
  accounts,
  sso,
  projects,
  invites,
  serviceAccounts,
  tokens,
  oauth,
  links,
  ingest,
  captures,
  requests,
  tracing,
  table,
  filters,
  findings,
  performance,
  cost,
  signIns,
  endpoints,
  code,
  compare,
  checks,
  webhooks,
  recordings,
  browsers,
  actions,
  mocks,
  notes,
  exporting,
  originals,
  storage,
  audit,
];
