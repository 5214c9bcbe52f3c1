import { clip } from '../../base/clip.ts';
import { isoTime } from '../../base/dates.ts';
import { responseCookies } from '../../http/cookies.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { hasSafeMethod, isFrame, isPageLoad } from '../entry-kinds.ts';
import { signInStepOf } from '../sign-in/hops.ts';

const MAX_URL = 160;
const MAX_HOPS = 12;

/** One request of a step that has redirects. */
export interface StepHop {
  readonly index: number;
  readonly method: string;
  readonly url: string;
  readonly status: number;
  /** Its part in a sign-in protocol, such as "SAML response". */
  readonly signIn?: string;
  /** The names of the cookies that its response set. */
  readonly cookies?: string[];
}

/** Something that the person did, and how it ended. `status`, `title` and `text` are those of its last response. */
export interface Step extends StepHop {
  readonly kind: 'page' | 'frame' | 'form' | 'write';
  readonly time?: string;
  readonly duration: number;
  readonly hops?: StepHop[];
  readonly title?: string;
  /** The alert or error message that was shown. */
  readonly text?: string;
  /** How the step failed. It is absent if the step worked. */
  readonly failure?: string;
  /** How often the same write was sent in a row, if more than once. */
  count?: number;
  /** The first few other requests that failed before the next step. */
  failedRequests?: number[];
}

function hopOf({ index, method, url, status, source, received }: DiagnosisEntry): StepHop {
  const cookies = received.has('set-cookie') ? responseCookies(source.response.headers) : [];
  return {
    index,
    method: clip(method, 20),
    url: clip(url, MAX_URL),
    status,
    signIn: signInStepOf(source)?.name,
    cookies: cookies.length > 0 ? [...new Set(cookies.slice(0, 6).map(({ name }) => clip(name, 40)))] : undefined,
  };
}

/** `chain` holds a request and those that its redirects led to. */
export function stepOf(chain: readonly DiagnosisEntry[], failure: { kind: string; text: string } | undefined): Step {
  const [first, last] = [chain[0], chain.at(-1)];
  if (!first || !last) throw new Error('A step needs a request.');
  const shown = chain.length > MAX_HOPS ? [...chain.slice(0, MAX_HOPS - 1), last] : chain;
  const head = hopOf(first);
  return {
    kind: !isPageLoad(first) ? 'write' : !hasSafeMethod(first) ? 'form' : isFrame(first) ? 'frame' : 'page',
    ...head,
    status: last.status,
    cookies: chain.length > 1 ? undefined : head.cookies,
    time: first.start > 0 ? (isoTime(first.start) ?? undefined) : undefined,
    duration: Math.round(last.end - first.start),
    hops: chain.length > 1 ? shown.map(hopOf) : undefined,
    title: last.page?.title ? clip(last.page.title, 100) : undefined,
    text:
      failure?.text || (failure && last.source.error && clip(last.source.error, 100)) || last.page?.alert || undefined,
    failure: failure?.kind,
  };
}
