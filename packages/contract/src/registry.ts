import { accountsArea } from './areas/accounts.ts';
import { actionLimitsArea } from './areas/action-limits.ts';
import { approvalsArea } from './areas/approvals.ts';
import { auditArea } from './areas/audit.ts';
import { breakpointsArea } from './areas/breakpoints.ts';
import { browsersArea } from './areas/browsers.ts';
import { capturesArea } from './areas/captures.ts';
import { checksArea } from './areas/checks.ts';
import { codeArea } from './areas/code.ts';
import { compareArea } from './areas/compare.ts';
import { costArea } from './areas/cost.ts';
import { endpointsArea } from './areas/endpoints.ts';
import { exportsArea } from './areas/exports.ts';
import { filtersArea } from './areas/filters.ts';
import { findingsArea } from './areas/findings.ts';
import { invitesArea } from './areas/invites.ts';
import { journeyArea } from './areas/journey.ts';
import { linkTemplatesArea } from './areas/link-templates.ts';
import { mocksArea } from './areas/mocks.ts';
import { notesArea } from './areas/notes.ts';
import { oauthArea } from './areas/oauth.ts';
import { originalsArea } from './areas/originals.ts';
import { performanceArea } from './areas/performance.ts';
import { problemsArea } from './areas/problems.ts';
import { projectsArea } from './areas/projects.ts';
import { recordingsArea } from './areas/recordings.ts';
import { replayArea } from './areas/replay.ts';
import { reportsArea } from './areas/reports.ts';
import { requestsArea } from './areas/requests.ts';
import { searchArea } from './areas/search.ts';
import { serviceAccountsArea } from './areas/service-accounts.ts';
import { signInsArea } from './areas/sign-ins.ts';
import { statisticsArea } from './areas/statistics.ts';
import { storageArea } from './areas/storage.ts';
import { tableArea } from './areas/table.ts';
import { targetsArea } from './areas/targets.ts';
import { tokensArea } from './areas/tokens.ts';
import { tracingArea } from './areas/tracing.ts';
import { trustedAuthoritiesArea } from './areas/trusted-authorities.ts';
import { uploadLinksArea } from './areas/upload-links.ts';
import { uploadsArea } from './areas/uploads.ts';
import { webhooksArea } from './areas/webhooks.ts';
import type { Area, Operation } from './operation.ts';

/** Every area, in the order in which the tool list and the reference show them. */
export const areas: readonly Area[] = [
  capturesArea,
  findingsArea,
  problemsArea,
  linkTemplatesArea,
  statisticsArea,
  endpointsArea,
  performanceArea,
  costArea,
  journeyArea,
  signInsArea,
  compareArea,
  searchArea,
  tableArea,
  requestsArea,
  tracingArea,
  originalsArea,
  codeArea,
  notesArea,
  reportsArea,
  exportsArea,
  uploadsArea,
  storageArea,
  uploadLinksArea,
  mocksArea,
  recordingsArea,
  replayArea,
  breakpointsArea,
  actionLimitsArea,
  trustedAuthoritiesArea,
  approvalsArea,
  targetsArea,
  browsersArea,
  checksArea,
  webhooksArea,
  filtersArea,
  accountsArea,
  projectsArea,
  invitesArea,
  serviceAccountsArea,
  tokensArea,
  oauthArea,
  auditArea,
];

export const operations: readonly Operation[] = areas.flatMap((area) => area.operations);
