export { type Built, CAPTURED_ID, CaptureMock, type CaptureMockOptions } from './captured/build.ts';
export { fitToRequest } from './captured/fit.ts';
export { matcherRedactor, shownExpectation, withHiddenValues } from './redacted-expectations.ts';
export { clears, compileMatcher, type Matcher, type Miss, nearest } from './matcher.ts';
export { MockError } from './mock-error.ts';
export {
  exchangeFields,
  type Incoming,
  incomingOf,
  type MockRequest,
  readableRequestOf,
  requestOf,
} from './request.ts';
export { type Answer, answerOf, noMatch } from './response.ts';
export { HandleKeys, refuseBlindPatterns } from './secrets.ts';
export { type Expectation, expectationOf, matcherOf, millisecondsOf, usesOf } from './expectation.ts';
