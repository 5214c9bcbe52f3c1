import { code } from '../analysis/code/handlers.ts';
import { compare } from '../analysis/compare/handlers.ts';
import { cost } from '../analysis/cost/handlers.ts';
import { endpoints } from '../analysis/endpoints/handlers.ts';
import { findings } from '../analysis/findings/handlers.ts';
import { journey } from '../analysis/journey/handlers.ts';
import { linkTemplates } from '../analysis/link-templates/handlers.ts';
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
import { uploadLinks } from '../ingest/upload-links/handlers.ts';
import { uploads } from '../ingest/uploads/handlers.ts';
import { uploadReceiver } from '../ingest/uploads/receive.ts';
import { actionLimitSettings } from '../live/action-limits/handlers.ts';
import { approvals } from '../live/approvals/handlers.ts';
import { breakpoints } from '../live/breakpoints/handlers.ts';
import { browsers } from '../live/browsers/handlers.ts';
import { captureOfTarget, visibleTargets } from '../live/browsers/searching.ts';
import { mocks } from '../live/mocks/handlers.ts';
import { recordings } from '../live/recordings/handlers.ts';
import { replays } from '../live/replay/handlers.ts';
import { targets } from '../live/targets/handlers.ts';
import { trustedAuthorities } from '../live/trusted-authorities/handlers.ts';
import type { FeatureFactory } from '../operation/handler.ts';
import type { Services } from '../platform/services.ts';
import { captures } from '../query/captures/handlers.ts';
import { exporting } from '../query/exports/handlers.ts';
import { filters } from '../query/filters/handlers.ts';
import { originals } from '../query/originals/handlers.ts';
import { requests } from '../query/requests/handlers.ts';
import { search } from '../query/search/handlers.ts';
import { statistics } from '../query/statistics/handlers.ts';
import { table } from '../query/table/handlers.ts';
import { tracing } from '../query/tracing/handlers.ts';
import { checks } from '../team/checks/handlers.ts';
import { notes } from '../team/notes/handlers.ts';
import { problems } from '../team/problems/handlers.ts';
import { countRedactionBacklog } from '../team/redaction/backlog.ts';
import { redaction } from '../team/redaction/handlers.ts';
import { reports } from '../team/reports/handlers.ts';
import { storage } from '../team/storage/handlers.ts';
import { webhooks } from '../team/webhooks/handlers.ts';

/** Lists every feature of the service. A feature that needs something from a higher layer gets it here. */
export function allFeatures(services: Services): FeatureFactory[] {
  const receive = uploadReceiver(services);
  return [
    accounts,
    sso,
    projects((project) => countRedactionBacklog(services, project)),
    invites,
    serviceAccounts,
    tokens,
    oauth,
    links,
    audit,
    captures,
    statistics,
    search({ captureOfTarget, visibleTargets }),
    requests,
    table,
    filters,
    tracing,
    originals,
    exporting,
    uploads(receive),
    uploadLinks(receive),
    findings,
    linkTemplates,
    performance,
    cost,
    journey,
    signIns,
    endpoints,
    code,
    compare,
    recordings,
    browsers,
    targets,
    actionLimitSettings,
    trustedAuthorities,
    replays,
    breakpoints,
    approvals,
    mocks,
    checks,
    webhooks,
    notes,
    problems,
    reports,
    storage,
    redaction,
  ];
}
