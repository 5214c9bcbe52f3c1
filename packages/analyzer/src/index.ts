export { siteOf, withoutFragment } from './http/address.ts';
export { parseJsonBody } from './http/json-body.ts';
export { selectJson } from './filter/body/json-path.ts';
export { excerpt, findMatches } from './filter/body/matches.ts';
export { outlineJson } from './filter/body/outline.ts';
export { Capture, type CaptureOptions } from './import/capture.ts';
export { CaptureError, type CaptureErrorCode } from './base/capture-error.ts';
export { listedCookies, requestCookies } from './http/cookies.ts';
export { MODEL_PATH } from './models/cost/model-paths.ts';
export { counted } from './base/plural.ts';
export { type BodySummary, bodySummaryIn, DELETED_BODIES } from './http/deleted-bodies.ts';
export { BODY_START, trimmed } from './models/diagnosis-entry.ts';
export { Diagnoser } from './diagnosis/engine.ts';
export type { Diagnosis, Finding, Verdict } from './diagnosis/finding.ts';
export { RULES, RULES_VERSION } from './diagnosis/registry.ts';
export { entriesText, findingMarkdown, markdownText } from './diagnosis/report.ts';
export { BLOCKED_COOKIES, blockedCookiesIn } from './models/sign-in/blocked-cookies.ts';
export { DigestTable } from './base/digest-table.ts';
export { countsAsFailure, historyCallOf } from './endpoints/failures.ts';
export { EndpointNames } from './endpoints/names.ts';
export {
  type EndpointCall,
  type EndpointRow,
  EndpointTable,
  endpointRows,
  percentile,
} from './endpoints/table.ts';
export { operationOf, PAYLOAD_START, templateOf } from './endpoints/template.ts';
export * from './http/entry.ts';
export { type Export, type FactsLookup, harText, jsonLinesText } from './generate/har/har-file.ts';
export * from './filter/index.ts';
export { wrappedSpellingsOf } from './filter/spellings.ts';
export { exactTerm, filterValue } from './filter/term.ts';
export { graphqlOperations } from './http/graphql.ts';
export { type CallSite, initiatorOf, redirectOf } from './http/initiator.ts';
export { type Json, type JsonObject, objectOf, parseJson, storable, textOf } from './base/json.ts';
export { formatBytes, LIMITS, type Limits } from './base/limits.ts';
export { essenceOf } from './http/mime.ts';
export { isoTime } from './base/dates.ts';
export { eventsIn } from './import/har/normalise/messages.ts';
export { protocolOf } from './http/version.ts';
export { pageLoads } from './import/har/pages.ts';
export { criticalPath, longestPhase, QUIET_MS, type Timed } from './models/performance/critical-path.ts';
export type { NamedSource } from './import/har/read/pass.ts';
export type { Turn } from './import/har/read/reader.ts';
export { bufferSource, type Source } from './import/file/source.ts';
export { LiveRedactor, messageFields, readRecorded } from './import/recording/live.ts';
export { PageRedactor } from './import/recording/page-texts.ts';
export { type Facts, handlesIn, identityOf, isHandle } from './base/handles.ts';
export { KnownValues } from './secrets/known-values.ts';
export type { Secret } from './secrets/text-redactor.ts';
export { redactTyped } from './secrets/typed-text.ts';
export { isSwept, type Learned, learnedOf } from './secrets/vault.ts';
export type { Findings, Share } from './import/threads/share.ts';
export { FOLLOW_MS, type Passage, passageOf, STEP_IN_PAYLOAD, STEP_IN_URL, signInsOf } from './models/sign-in/hops.ts';
export { clip, cutPoint } from './base/clip.ts';
export { failureMessage, messagePattern } from './http/failure-message.ts';
export { type Cause, EXAMPLES_PER_CAUSE, rounded, type Summary, Tally, timeRange } from './models/summary/summary.ts';
export { bytesOfBody } from './http/text-encoding.ts';
export type { Row, Traits } from './http/traits.ts';
export type { Warnings } from './import/warnings.ts';
