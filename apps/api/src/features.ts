import { accounts } from './accounts/handlers.ts';
import { actions } from './actions/handlers.ts';
import { audit } from './audit/handlers.ts';
import { browsers } from './browsers/handlers.ts';
import { captures } from './captures/handlers.ts';
import { checks } from './checks/handlers.ts';
import { code } from './code/handlers.ts';
import { compare } from './compare/handlers.ts';
import { cost } from './cost/handlers.ts';
import { endpoints } from './endpoints/handlers.ts';
import { exporting } from './exports/handlers.ts';
import { filters } from './filters/handlers.ts';
import { findings } from './findings/handlers.ts';
import { ingest } from './ingest/handlers.ts';
import { invites } from './invites/handlers.ts';
import { links } from './links/index.ts';
import { mocks } from './mocks/handlers.ts';
import { notes } from './notes/handlers.ts';
import { oauth } from './oauth/handlers.ts';
import type { FeatureFactory } from './operations/handler.ts';
import { originals } from './originals/handlers.ts';
import { performance } from './performance/handlers.ts';
import { projects } from './projects/handlers.ts';
import { recordings } from './recordings/handlers.ts';
import { requests } from './requests/handlers.ts';
import { serviceAccounts } from './service-accounts/handlers.ts';
import { signIns } from './sign-ins/handlers.ts';
import { sso } from './sso/routes.ts';
import { storage } from './storage/handlers.ts';
import { table } from './table/handlers.ts';
import { tokens } from './tokens/handlers.ts';
import { tracing } from './tracing/handlers.ts';
import { webhooks } from './webhooks/handlers.ts';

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
