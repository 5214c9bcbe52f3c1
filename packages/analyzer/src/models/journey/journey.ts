// Follows what the person did. A step is a page load, a form post or a write, together with its redirects.
import { clip } from '../../base/clip.ts';
import { errorIn } from '../../http/error-in-body.ts';
import { grpcError, grpcErrorText } from '../../http/grpc-status.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import {
  hasSafeMethod,
  isApiCall,
  isCancelled,
  isFrame,
  isLongLived,
  isPageLoad,
  isPreflight,
  isTracking,
  onlyReads,
} from '../entry-kinds.ts';
import type { History } from '../history.ts';
import { type Complaint, complaintIn, complaintOf } from '../message/complaint.ts';
import { errorPageText, type InvalidJson, invalidJsonIn, isBackAtSignIn, turnsIntoGet } from './hidden-failures.ts';
import { type Step, stepOf } from './step.ts';

/** After this many steps, only failed ones are kept, up to the second limit. */
const MAX_STEPS = 2000;
const MAX_WITH_FAILURES = 3000;
const MAX_FAILED_REQUESTS = 5;

/** How a request failed. All but the first two happen under a successful status. */
export type FailureKind =
  | 'error status'
  | 'no complete response'
  | 'error page'
  | 'error message'
  | 'error in the body'
  | 'back at the sign-in form'
  | 'invalid JSON'
  | 'POST became GET';

export interface Failure extends Complaint {
  readonly kind: FailureKind;
  /** The request that began the step. It differs from `reply` if redirects came in between. */
  readonly request: DiagnosisEntry;
  readonly reply: DiagnosisEntry;
  /** For an error in the body, the form that it takes, such as "GraphQL errors". */
  readonly form?: string;
  readonly invalidJson?: InvalidJson;
}

type Problem = Omit<Failure, 'request' | 'reply'>;

function errorInBody(reply: DiagnosisEntry): Problem | undefined {
  const kind = 'error in the body';
  const grpc = grpcError(reply.source.response);
  if (grpc)
    return {
      ...complaintOf(grpcErrorText(grpc)),
      kind,
      form: `the gRPC status ${grpc.name}`,
    };
  // A request for a list of errors gets errors as its data.
  const found = errorIn(reply);
  const error = found && reply.method === 'GET' && /\/errors?\/?$/.test(reply.traits.path) ? undefined : found;
  if (error)
    return {
      ...complaintOf(
        error.message.replace(/\s+/g, ' '),
        reply.body.length < 1000 ? reply.body.replace(/"[^"]*"\s*:/g, '') : '',
      ),
      kind,
      form: error.kind,
    };
  const invalidJson = invalidJsonIn(reply);
  return invalidJson && { ...complaintOf(invalidJson.text), kind: 'invalid JSON', invalidJson };
}

export class Journey {
  readonly steps: Step[] = [];
  /** The number of steps that were left out because there were too many. */
  omitted = 0;
  /** How the entry that was added last failed, if it did. */
  failure: Failure | undefined;
  /** The page that was open when the last entry was requested. A page counts from the entry after its own. */
  page: DiagnosisEntry | undefined;
  #latestPage: DiagnosisEntry | undefined;
  readonly #failures = new WeakMap<DiagnosisEntry, Failure>();
  readonly #pages = new Map<string, DiagnosisEntry>();
  /** The steps whose redirect has not been followed yet, by the index of their first entry. */
  readonly #unfinished = new Map<number, number>();

  constructor(private readonly history: History) {}

  /** Adds an entry. Call it before the entry is added to the history. */
  add(entry: DiagnosisEntry): void {
    const hops = this.history.hopsTo(entry);
    const [request = entry] = hops;
    const problem = isPreflight(entry) ? undefined : this.#problemOf(request, entry);
    this.page = this.#latestPage;
    this.failure = problem && { ...problem, request, reply: entry };
    if (this.failure) this.#failures.set(entry, this.failure);
    const isWrite = (): boolean => !onlyReads(request) && !isLongLived(request);
    if ((isPageLoad(request) || isWrite()) && !isTracking(request)) this.#record([...hops, entry]);
    else if (problem && !isTracking(entry) && !(entry.status < 400 && isCancelled(entry))) this.#noteFailed(entry);
    if (!isPageLoad(entry) || entry.status === 0 || entry.location()) return;
    if (!isFrame(entry)) this.#latestPage = entry;
    // A 304 has no body, so the earlier copy of the page says more.
    if (entry.status === 304 && this.#pages.has(entry.target)) return;
    if (this.#pages.size >= 200) this.#pages.clear();
    this.#pages.set(entry.target, entry).set(`${entry.origin}/ latest`, entry);
  }

  /** Returns how an earlier entry failed, if it did. */
  failureOf(entry: DiagnosisEntry): Failure | undefined {
    return this.#failures.get(entry);
  }

  /** Returns the page or frame that made a request, as far as its Referer shows. */
  pageOf(entry: DiagnosisEntry): DiagnosisEntry | undefined {
    const referer = entry.sent.get('referer') ?? '';
    // Across origins, the Referer is only an origin. A script or style sheet may be the Referer too.
    const isOriginOnly = /^https?:\/\/[^/]+\/$/.test(referer) && !referer.startsWith(`${entry.origin}/`);
    const page = this.#pages.get(isOriginOnly ? `${referer} latest` : referer);
    return page && page !== entry ? page : this.page;
  }

  #problemOf(request: DiagnosisEntry, reply: DiagnosisEntry): Problem | undefined {
    const wordless = (kind: FailureKind): Problem => ({ ...complaintOf(''), kind });
    // A call in a script counts only if it is new in the reply to a form, since scripts also hold messages for later.
    const scripted = (): string => {
      const message = request === reply && !hasSafeMethod(request) ? (reply.page?.scriptMessage ?? '') : '';
      return message === this.#latestPage?.page?.scriptMessage ? '' : message;
    };
    if (reply.status >= 400 && reply.page && !reply.page.isAlertAnError && scripted() !== '')
      return { ...complaintOf(scripted()), kind: 'error status' };
    if (reply.status >= 400) return { ...complaintIn(reply), kind: 'error status' };
    if (reply.traits.failed) return wordless('no complete response');
    if (request !== reply && turnsIntoGet(request) && reply.method === 'GET') return wordless('POST became GET');
    if (reply.status < 200 || reply.status >= 300) return undefined;
    const inBody = errorInBody(reply);
    if (inBody || !reply.mimeType.startsWith('text/') || !(isPageLoad(reply) || isApiCall(reply))) return inBody;
    const { page } = reply;
    const alert = page?.isAlertAnError ? page.alert : page?.isShort ? scripted() : '';
    if (isBackAtSignIn(request, reply)) return { ...complaintOf(alert), kind: 'back at the sign-in form' };
    const errorText = errorPageText(request, reply);
    if (errorText !== undefined)
      return { ...complaintOf(errorText, page?.isShort ? page.text : ''), kind: 'error page' };
    // An alert that was already on the page before is a standing notice, and says nothing about this step.
    const isNew = alert !== '' && alert !== this.#latestPage?.page?.alert;
    return isNew && isPageLoad(reply) && !onlyReads(request)
      ? { ...complaintOf(alert), kind: 'error message' }
      : undefined;
  }

  #record(chain: readonly DiagnosisEntry[]): void {
    const [first, last] = [chain[0], chain.at(-1)];
    if (!first || !last) return;
    const position = this.#unfinished.get(first.index);
    this.#unfinished.delete(first.index);
    const failure = last.status < 400 && isCancelled(last) ? undefined : this.failure;
    if (position === undefined && this.steps.length >= (failure ? MAX_WITH_FAILURES : MAX_STEPS)) {
      if (!last.location()) this.omitted += 1;
      return;
    }
    const step = stepOf(chain, failure && { kind: failure.kind, text: clip(failure.text, 200) });
    const previous = this.steps.at(-1);
    const isRepeat =
      step.kind === 'write' &&
      previous?.kind === 'write' &&
      !step.hops &&
      !previous.hops &&
      previous.url === step.url &&
      previous.method === step.method &&
      previous.status === step.status &&
      previous.text === step.text;
    if (position !== undefined) this.steps[position] = step;
    else if (isRepeat) previous.count = (previous.count ?? 1) + 1;
    else this.steps.push(step);
    if (last.location()) this.#unfinished.set(first.index, position ?? this.steps.length - 1);
  }

  #noteFailed({ index, traits }: DiagnosisEntry): void {
    const step = this.steps.at(-1);
    if (!step || /favicon/.test(traits.path)) return;
    step.failedRequests ??= [];
    if (step.failedRequests.length < MAX_FAILED_REQUESTS) step.failedRequests.push(index);
  }
}
