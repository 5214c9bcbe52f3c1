export { CaptureError, type CaptureErrorCode, withFileName } from './base/capture-error.ts';
export { clip, cutPoint } from './base/clip.ts';
export { isoTime } from './base/dates.ts';
export { DigestTable } from './base/digest-table.ts';
export { formatBytes, formatDuration } from './base/format.ts';
export { type Facts, handlesIn, identityOf, isHandle } from './base/handles.ts';
export { type Json, type JsonObject, objectOf, parseJson, storable, textOf } from './base/json.ts';
export { LIMITS, type Limits } from './base/limits.ts';
export { percentile, rounded } from './base/numbers.ts';
export { counted, plural } from './base/plural.ts';
export { type Answer, answerQuestion, type Question, type ShownFinding, shownFinding } from './diagnosis/answer.ts';
export type { Base } from './diagnosis/base.ts';
export { Diagnoser } from './diagnosis/engine.ts';
export type { Diagnosis, Finding, Lead, Run } from './diagnosis/finding.ts';
export { RULES, RULES_VERSION } from './diagnosis/registry.ts';
export { entriesText, findingMarkdown, leadsMarkdown, markdownText, VERDICTS } from './diagnosis/report.ts';
export { NO_RUN } from './diagnosis/runs/run.ts';
export { diagnoseEntries } from './diagnosis/whole-file.ts';
export { countsAsFailure, historyEntryOf } from './endpoints/failures.ts';
export { EndpointNames } from './endpoints/names.ts';
export {
  type EndpointEntry,
  type EndpointRow,
  EndpointTable,
  endpointRows,
} from './endpoints/table.ts';
export { operationOf, PAYLOAD_START, templateOf } from './endpoints/template.ts';
export { selectJson } from './filter/body/json-path.ts';
export { excerpt, findMatches } from './filter/body/matches.ts';
export { outlineJson } from './filter/body/outline.ts';
export { readableText } from './filter/body/readable/text.ts';
export * from './filter/index.ts';
export { wrappedSpellingsOf } from './filter/spellings.ts';
export { exactTerm, filterValue } from './filter/term.ts';
export { type Export, type FactsLookup, harText, jsonLinesText } from './generate/har/har-file.ts';
export { siteOf, withoutFragment } from './http/address.ts';
export { type DecodedText, decodedJson, decodedText } from './http/binary/as-json.ts';
export { type Carrier, contentWithTexts, decodeBody, editTexts, mayDecode } from './http/binary/decode.ts';
export { BLOCKED_COOKIES, blockedCookiesIn } from './http/blocked-cookies.ts';
export { connectionReportIn, describeConnection } from './http/connection-report.ts';
export { listedCookies, requestCookies, showsCookies } from './http/cookies.ts';
export { describeCredentials } from './http/credentials.ts';
export { type BodySummary, bodySummaryIn, DELETED_BODIES } from './http/deleted-bodies.ts';
export * from './http/entry.ts';
export * from './http/event.ts';
export { failureMessage, messagePattern } from './http/failure-message.ts';
export { graphqlOperations } from './http/graphql.ts';
export { isGrpcType, TRAILERS_LENGTH } from './http/grpc-status.ts';
export { type CallSite, initiatorOf } from './http/initiator.ts';
export { parseJsonBody } from './http/json-body.ts';
export { essenceOf, isHtmlPage } from './http/mime.ts';
export { FOLLOW_MS, redirectChainTo, redirectOf, resolveLocation } from './http/redirects.ts';
export { bytesOfBody } from './http/text-encoding.ts';
export type { EntryWithTraits, Traits } from './http/traits.ts';
export { protocolOf } from './http/version.ts';
export { Capture, type CaptureOptions, KEPT_LOCALLY } from './import/capture.ts';
export { type Contents, type NamedSource, openContents } from './import/contents.ts';
export { EVENTS_DROPPED, groupOfEvent, MAX_EVENTS } from './import/events/log.ts';
export { eventOf } from './import/events/read.ts';
export type { Archive } from './import/file/archive.ts';
export { Scratch } from './import/file/scratch.ts';
export { bufferSource, type Source } from './import/file/source.ts';
export { eventsIn } from './import/har/normalise/messages.ts';
export { pageLoads } from './import/har/pages.ts';
export type { LargeEntryLock } from './import/har/read/reader.ts';
export { holdsTraces } from './import/playwright-report/format.ts';
export { LiveRedactor, messageFields, readRecorded } from './import/recording/live.ts';
export { PageRedactor } from './import/recording/page-texts.ts';
export type { ThreadResult, ThreadShare } from './import/threads/share.ts';
export type { Warnings } from './import/warnings.ts';
export { MODEL_PATH } from './models/cost/model-paths.ts';
export {
  BINARY_START,
  BODY_START,
  EXTRAS_READ,
  isPageType,
  MESSAGE_HINT,
  MESSAGE_START,
  MESSAGES_READ,
  PAGE_START,
  trimForDiagnosis,
} from './models/diagnosis-parts.ts';
export type { Step } from './models/journey/step.ts';
export { criticalPath, longestPhase, QUIET_MS, type TimedEntry } from './models/performance/critical-path.ts';
export { type SignInEntry, STEP_IN_PAYLOAD, STEP_IN_URL, signInEntryOf, signInsOf } from './models/sign-in/hops.ts';
export { type Cause, EXAMPLES_PER_CAUSE, Summarizer, type Summary, timeRange } from './models/summary/summary.ts';
export { KnownValues } from './secrets/known-values.ts';
export type { Secret } from './secrets/text-redactor.ts';
export { redactTyped } from './secrets/typed-text.ts';
export { isSwept, type LearnedSecret, learnedSecretOf } from './secrets/vault.ts';
