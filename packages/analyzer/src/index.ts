export { siteOf, withoutFragment } from './address.ts';
export { parseJsonBody } from './body/json-body.ts';
export { selectJson } from './body/json-path.ts';
export { excerpt, findMatches } from './body/matches.ts';
export { outlineJson } from './body/outline.ts';
export { Capture, type CaptureOptions } from './capture.ts';
export { CaptureError, type CaptureErrorCode } from './capture-error.ts';
export { listedCookies, requestCookies } from './cookies.ts';
export { MODEL_PATH } from './cost/paths.ts';
export { counted } from './counted.ts';
export { type BodySummary, bodySummaryIn, DELETED_BODIES } from './deleted-bodies.ts';
export { BODY_START, trimmed } from './diagnosis/call.ts';
export { Diagnoser } from './diagnosis/engine.ts';
export type { Diagnosis, Finding, Verdict } from './diagnosis/finding.ts';
export { RULES, RULES_VERSION } from './diagnosis/registry.ts';
export { entriesText, findingMarkdown, markdownText } from './diagnosis/report.ts';
export { BLOCKED_COOKIES, blockedCookiesIn } from './diagnosis/sign-in/blocked-cookies.ts';
export { DigestTable } from './digest-table.ts';
export { countsAsFailure, historyCallOf } from './endpoints/failed-calls.ts';
export { EndpointNames } from './endpoints/names.ts';
export {
  type EndpointCall,
  type EndpointRow,
  EndpointTable,
  endpointRows,
  percentile,
} from './endpoints/table.ts';
export { operationOf, PAYLOAD_START, templateOf } from './endpoints/template.ts';
export * from './entry.ts';
export { type Export, type FactsLookup, harText, jsonLinesText } from './export/har-file.ts';
export * from './filter/index.ts';
export { wrappedSpellingsOf } from './filter/spellings.ts';
export { exactTerm, filterValue } from './filter/term.ts';
export { graphqlOperations } from './graphql.ts';
export { type CallSite, initiatorOf, redirectOf } from './initiator.ts';
export { type Json, type JsonObject, objectOf, parseJson, storable, textOf } from './json.ts';
export { formatBytes, LIMITS, type Limits } from './limits.ts';
export { essenceOf } from './mime.ts';
export { isoTime } from './normalise/dates.ts';
export { eventsIn } from './normalise/messages.ts';
export { protocolOf } from './normalise/protocol.ts';
export { pageLoads } from './pages.ts';
export { criticalPath, longestPhase, QUIET_MS, type Timed } from './performance/critical-path.ts';
export type { NamedSource } from './read/pass.ts';
export type { Turn } from './read/reader.ts';
export { bufferSource, type Source } from './read/source.ts';
export { LiveRedactor, messageFields, readRecorded } from './recording/live.ts';
export { PageRedactor } from './recording/page-texts.ts';
export { type Facts, handlesIn, identityOf, isHandle } from './secrets/handles.ts';
export { KnownValues } from './secrets/known-values.ts';
export type { Secret } from './secrets/text-redactor.ts';
export { redactTyped } from './secrets/typed-text.ts';
export { isSwept, type Learned, learnedOf } from './secrets/vault.ts';
export type { Findings, Share } from './sharing/share.ts';
export { FOLLOW_MS, type Passage, passageOf, STEP_IN_PAYLOAD, STEP_IN_URL, signInsOf } from './sign-ins/hops.ts';
export { clip, cutPoint } from './summary/clip.ts';
export { failureMessage, messagePattern } from './summary/failure.ts';
export { type Cause, EXAMPLES_PER_CAUSE, rounded, type Summary, Tally, timeRange } from './summary/tally.ts';
export { bytesOfBody } from './text-encoding.ts';
export type { Row, Traits } from './traits.ts';
export type { Warnings } from './warnings.ts';
