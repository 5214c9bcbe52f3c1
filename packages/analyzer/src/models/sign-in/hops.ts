// Reconstructs each sign-in as the sequence of requests that took it from host to host.

import { clip } from '../../base/clip.ts';
import { addressOf, withoutFragment } from '../../http/address.ts';
import { responseCookies } from '../../http/cookies.ts';
import { bodyText, type Entry } from '../../http/entry.ts';
import { FOLLOW_MS, redirectOf } from '../../http/redirects.ts';

/** The longest pause within one sign-in. It allows for a person typing a password or finding their phone. */
const MAX_PAUSE_MS = 300_000;
/** These two patterns preselect the requests that may be sign-in steps. They must also be valid in Postgres. */
export const STEP_IN_URL: RegExp = /[?&](SAMLRe(quest|sponse)|response_type|state)=/;
export const STEP_IN_PAYLOAD: RegExp = /SAMLRe(quest|sponse)=|authorization_code|REDACTED_password_|id_token=|state=/;

/**
 * The steps in the order of a sign-in. Each step's patterns are tested against the query followed by the request body.
 */
const STEPS: readonly { name: string; stage: number; marks: RegExp[] }[] = [
  { name: 'SAML request', stage: 0, marks: [/[?&]SAMLRequest=/] },
  { name: 'Authorization request', stage: 0, marks: [/[?&]response_type=/, /[?&]client_id=/] },
  { name: 'Password sent', stage: 1, marks: [/REDACTED_password_/] },
  { name: 'SAML response', stage: 2, marks: [/[?&]SAMLResponse=/] },
  { name: 'Code exchanged for tokens', stage: 3, marks: [/grant_type\W+authorization_code/] },
  { name: 'Callback with an error', stage: 2, marks: [/[?&]error=/, /[?&]state=/] },
  { name: 'Callback', stage: 2, marks: [/[?&](?:code|id_token)=REDACTED_/, /[?&]state=/] },
];

/** One request of a sign-in, as it is shown to the user. */
export interface Hop {
  readonly index: number;
  readonly method: string;
  readonly host: string;
  readonly path: string;
  readonly status: number;
  readonly error?: string;
  readonly step?: string;
  /** The names of the cookies that the response set. */
  readonly cookies: string[];
}

/** An entry that may belong to a sign-in. `stage` orders the steps, and `target` is the URL that it redirects to. */
export interface SignInEntry {
  readonly hop: Hop;
  readonly stage?: number;
  readonly start: number;
  readonly url: string;
  readonly target?: string;
}

/** Returns the part that a request plays in a sign-in protocol. */
export function signInStepOf({ url, request }: Entry): { name: string; stage: number } | undefined {
  const fields = `${url.replace(/^[^?]*/, '')}&${bodyText(request.body)}`;
  return STEPS.find(({ marks }) => marks.every((mark) => mark.test(fields)));
}

export function signInEntryOf(entry: Entry): SignInEntry {
  const { index, method, url, status, response } = entry;
  const { host, path } = addressOf(url);
  const step = signInStepOf(entry);
  const target = redirectOf(entry);
  // Copy the strings, because a substring would keep the whole original text in memory.
  return structuredClone({
    hop: {
      index,
      method: clip(method, 20),
      host: clip(host, 100),
      path: clip(path, 200),
      status,
      error: entry.error === null ? undefined : clip(entry.error, 200),
      step: step?.name,
      cookies: responseCookies(response.headers)
        .slice(0, 10)
        .map(({ name }) => clip(name, 60)),
    },
    stage: step?.stage,
    start: entry.startedAt ?? 0,
    url: clip(withoutFragment(url), 2000),
    target: target && clip(withoutFragment(target), 2000),
  });
}

const leadsTo = (from: SignInEntry, to: SignInEntry): boolean =>
  from.target === to.url && to.start - from.start <= FOLLOW_MS;

/** Returns the positions of the first and last step of each sign-in. */
function spansOf(entries: readonly SignInEntry[]): [number, number][] {
  const spans: [number, number][] = [];
  let reached = { stage: 0, start: Number.NEGATIVE_INFINITY };
  for (const [position, { stage, start }] of entries.entries()) {
    if (stage === undefined) continue;
    const span = spans.at(-1);
    const startsOver = stage <= 1 && reached.stage >= 2;
    if (span && !startsOver && start - reached.start <= MAX_PAUSE_MS) span[1] = position;
    else spans.push([position, position]);
    reached = { stage, start };
  }
  return spans;
}

/**
 * Groups entries into sign-ins. `entries` must be the capture's sign-in steps, navigations and redirects, in time
 * order.
 */
export function signInsOf(entries: readonly SignInEntry[]): Hop[][] {
  return spansOf(entries).map(([first, last], at, spans) => {
    const chain = entries.slice(first, last + 1);
    for (const entry of entries.slice((spans[at - 1]?.[1] ?? -1) + 1, first).reverse())
      if (chain[0] && leadsTo(entry, chain[0])) chain.unshift(entry);
    // Look at the last two entries, because the server's code exchange can come between the callback and the redirect
    // that follows it.
    for (const entry of entries.slice(last + 1, spans[at + 1]?.[0]))
      if (chain.slice(-2).some((from) => leadsTo(from, entry))) chain.push(entry);
    return chain.map(({ hop }) => hop);
  });
}
