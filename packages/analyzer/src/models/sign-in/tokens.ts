// Tracks the access tokens that responses issued, and the credential headers that each host accepted.
import { HANDLE, kindOf } from '../../base/handles.ts';
import { CSRF_NAME } from '../../http/credentials.ts';
import type { Call } from '../diagnosis-entry.ts';
import type { Memory } from '../expiring-map.ts';
import type { Remember } from '../history.ts';
import { headerCredentials } from './credentials.ts';

const FIELD = new RegExp(String.raw`([\w-]{1,40})"?\s*[:=]\s*"?(?:Bearer )?(${HANDLE.source})`, 'g');
const OTHER_TOKEN = /refresh(?!ed)|page|next|cursor|device|push|captcha|upload|reset|code/i;
const MAX_RECENT = 50;

export interface Issue {
  readonly handle: string;
  readonly field: string;
  readonly index: number;
  readonly site: string;
  readonly at: number;
  /** The expiry time, from a lifetime or a date in the same response. */
  readonly expiresAt?: number;
}

export interface Acceptance {
  readonly index: number;
  readonly header: string;
  /** True if a response in this capture issued the credential. */
  readonly wasIssued: boolean;
}

function expiryIn(text: string, call: Call): number | undefined {
  const seconds = /"(?:access_?token_?)?(?:expires_?in\w*|ttl|lifetime)"\s*:\s*"?(\d+)|\bexpires_in=(\d+)/i.exec(text);
  if (seconds) return call.end + Number(seconds[1] ?? seconds[2]) * 1000;
  const date =
    /"(?:access_?token_?)?(?:expir(?:es|y|ation)(?:_?(?:at|on))?|valid_?until)"\s*:\s*"?([\dTZ:.+-]{10,})/i.exec(
      text,
    )?.[1];
  if (!date) return undefined;
  const stated = /^\d+$/.test(date) ? Number(date) * (date.length > 11 ? 1 : 1000) : Date.parse(date);
  return stated + call.end - call.serverTime || undefined;
}

function issuesOf(call: Call): Issue[] {
  if (!call.succeeded) return [];
  let text = call.body.includes('REDACTED_') && /json|urlencoded|text\/plain/.test(call.mimeType) ? call.body : '';
  for (const [name, value] of call.received)
    if (value.includes('REDACTED_') && name !== 'set-cookie') text += `\n${name}: ${value}`;
  if (text === '') return [];
  const expiresAt = expiryIn(text, call);
  return [...text.matchAll(FIELD)].slice(0, 10).flatMap(([, field = '', handle = '']) => {
    const isAccess =
      (/^(?:jwt|token)$/.test(kindOf(handle)) || /token|jwt|bearer|auth|access|session|credential/i.test(field)) &&
      !OTHER_TOKEN.test(field) &&
      !CSRF_NAME.test(field);
    return isAccess
      ? [
          {
            handle,
            field,
            index: call.index,
            site: call.site,
            at: call.end,
            expiresAt,
          },
        ]
      : [];
  });
}

export class Tokens {
  /** The most recently issued tokens, oldest first. */
  readonly recent: Issue[] = [];
  readonly #issues: Memory<Issue>;
  readonly #uses: Memory<{ readonly first: number; accepted?: number }>;
  readonly #accepted: Memory<Acceptance>;

  constructor(remember: Remember) {
    this.#issues = remember();
    this.#uses = remember();
    this.#accepted = remember();
  }

  issueOf(handle: string): Issue | undefined {
    return this.#issues.get(handle);
  }

  firstUseOf(handle: string): number | undefined {
    return this.#uses.get(handle)?.first;
  }

  /** Returns the start time of the latest request that succeeded with this token. */
  lastAcceptanceOf(handle: string): number | undefined {
    return this.#uses.get(handle)?.accepted;
  }

  /** Returns the latest request to a host that succeeded with a credential in a header. */
  acceptedAt(host: string): Acceptance | undefined {
    return this.#accepted.get(host);
  }

  add(call: Call): void {
    for (const { name, handle } of headerCredentials(call)) {
      const use = this.#uses.get(handle) ?? this.#uses.set(handle, { first: call.start });
      if (call.succeeded) use.accepted = call.start;
      if (call.succeeded && (name === 'authorization' || this.#accepted.get(call.host)?.header !== 'authorization'))
        this.#accepted.set(call.host, {
          index: call.index,
          header: name,
          wasIssued: this.#issues.get(handle) !== undefined,
        });
    }
    for (const issue of issuesOf(call)) {
      // A response that repeats a known token does not issue it.
      if (this.#issues.get(issue.handle) || this.#uses.get(issue.handle)) continue;
      this.recent.push(this.#issues.set(issue.handle, issue));
      if (this.recent.length > MAX_RECENT) this.recent.shift();
    }
  }
}
