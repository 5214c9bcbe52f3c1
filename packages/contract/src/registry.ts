import * as administration from './administration.ts';
import * as accounts from './areas/accounts.ts';
import * as audit from './areas/audit.ts';
import * as actions from './areas/breakpoints.ts';
import * as browsers from './areas/browsers.ts';
import * as captures from './areas/captures.ts';
import * as checks from './areas/checks.ts';
import * as code from './areas/code.ts';
import * as compare from './areas/compare.ts';
import * as cost from './areas/cost.ts';
import * as endpoints from './areas/endpoints.ts';
import * as filters from './areas/filters.ts';
import * as findings from './areas/findings.ts';
import * as invites from './areas/invites.ts';
import * as mocks from './areas/mocks.ts';
import * as notes from './areas/notes.ts';
import * as connections from './areas/oauth.ts';
import * as performance from './areas/performance.ts';
import * as projects from './areas/projects.ts';
import * as recordings from './areas/recordings.ts';
import * as requests from './areas/requests.ts';
import * as search from './areas/search.ts';
import * as serviceAccounts from './areas/service-accounts.ts';
import * as signIns from './areas/sign-ins.ts';
import * as statistics from './areas/statistics.ts';
import * as lifecycle from './areas/storage.ts';
import * as table from './areas/table.ts';
import * as targets from './areas/targets.ts';
import * as tokens from './areas/tokens.ts';
import * as values from './areas/tracing.ts';
import * as uploadLinks from './areas/upload-links.ts';
import * as webhooks from './areas/webhooks.ts';
import * as initiator from './initiator.ts';
import type { Operation } from './operation.ts';

/** Every operation, in the order that the tool list and the reference show them. */
export const operations: readonly Operation[] = [
  captures.listCaptures,
  captures.getCapture,
  findings.diagnoseCapture,
  statistics.getCaptureSummary,
  statistics.getStatisticsByStatus,
  statistics.getStatisticsBySize,
  statistics.getStatisticsByDuration,
  statistics.getStatisticsByHost,
  statistics.getStatisticsByType,
  endpoints.listEndpoints,
  performance.analyzePerformance,
  cost.estimateCost,
  signIns.listSignIns,
  compare.compareCaptures,
  compare.listRequestPairs,
  compare.compareRequests,
  compare.getEndpointHistory,
  search.investigateFailures,
  search.findAuthorizationFailures,
  search.searchRequests,
  table.listTableRows,
  table.findTableRow,
  table.getTimeline,
  table.listFilterValues,
  requests.getRequest,
  requests.getBody,
  requests.downloadBody,
  requests.listMessages,
  initiator.getInitiator,
  values.traceValue,
  values.revealSecret,
  requests.navigateToRequest,
  code.generateCode,
  code.downloadCodeByLink,
  code.extractApiSchema,
  code.downloadApiSchema,
  code.downloadApiSchemaByLink,
  notes.listNotes,
  notes.addNote,
  notes.deleteNote,
  findings.getReport,
  captures.exportCapture,
  captures.downloadCapture,
  captures.downloadByLink,
  captures.uploadCapture,
  captures.importCapture,
  captures.uploadByLink,
  captures.updateCapture,
  captures.deleteCapture,
  lifecycle.deleteRequests,
  lifecycle.getStorageUsage,
  lifecycle.setRetentionPolicy,
  lifecycle.cleanupExpired,
  uploadLinks.createUploadLink,
  uploadLinks.listUploadLinks,
  uploadLinks.revokeUploadLink,
  uploadLinks.inspectUploadLink,
  uploadLinks.sendToUploadLink,

  mocks.getMockStatus,
  mocks.createExpectation,
  mocks.mockFromCapture,
  mocks.verifyRequests,
  mocks.retrieveRequests,
  mocks.clearMock,
  mocks.resetMock,
  mocks.listExpectations,
  mocks.getExpectation,
  mocks.setMockServer,

  recordings.startRecording,
  recordings.getRecordingStatus,
  recordings.updateRecording,
  recordings.stopRecording,
  recordings.getProxy,
  recordings.getProxyAccess,
  recordings.postBatch,
  actions.replayRequests,
  actions.addBreakpointRule,
  actions.listBreakpoints,
  actions.resumeBreakpoint,
  actions.abortBreakpoint,
  actions.switchBreakpointRule,
  actions.removeBreakpointRule,
  actions.getActionLimits,
  actions.setActionLimits,
  actions.listApprovals,
  actions.decideApproval,

  targets.listTargets,
  targets.getConsole,
  targets.evaluateJs,
  targets.navigate,
  targets.getSelections,
  browsers.pairBrowser,
  browsers.listBrowsers,
  browsers.unpairBrowser,
  browsers.reportTargets,
  browsers.startBrowserRecording,
  browsers.changeBrowserRecording,
  browsers.endPairing,

  checks.runCheck,
  checks.getCheck,
  checks.acceptChanges,
  checks.listAcceptedChanges,
  checks.withdrawAcceptedChange,
  checks.pinBaseline,
  checks.unpinBaseline,
  checks.listBaselines,
  webhooks.getWebhook,
  webhooks.setWebhook,
  webhooks.testWebhook,
  webhooks.deleteWebhook,

  filters.listSavedFilters,
  filters.saveFilter,
  filters.deleteSavedFilter,
  filters.getNoiseFilters,
  filters.setNoiseFilters,
  findings.listRules,
  findings.muteRules,

  accounts.getSetupStatus,
  accounts.completeSetup,
  accounts.signIn,
  accounts.signOut,
  accounts.getMe,
  accounts.changePassword,
  projects.createProject,
  projects.listProjects,
  projects.getProjectSettings,
  projects.updateProjectSettings,
  projects.listMembers,
  projects.changeMemberRole,
  projects.removeMember,
  invites.createInvite,
  invites.listInvites,
  invites.revokeInvite,
  invites.inspectInvite,
  invites.acceptInvite,
  serviceAccounts.createServiceAccount,
  serviceAccounts.listServiceAccounts,
  serviceAccounts.deleteServiceAccount,
  tokens.createToken,
  tokens.listTokens,
  tokens.revokeToken,
  tokens.getCurrentToken,
  connections.getConnectionRequest,
  connections.allowConnection,
  connections.denyConnection,
  connections.listConnectedClients,
  audit.listAuditEvents,
  audit.downloadAuditEvents,
  audit.listServiceAuditEvents,
  audit.downloadServiceAuditEvents,
  administration.listPeople,
  administration.updatePerson,
  administration.listQuotas,
  administration.setQuota,
];
