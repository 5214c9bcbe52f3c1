// Tracks the access tokens that responses issued, and the credential headers that each host accepted.
import { HANDLE, kindOf } from '../../base/handles.ts';
import { CSRF_NAME } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import type { ExpiringMap } from '../expiring-map.ts';
import type { MapFactory } from '../history.ts';
import { headerCredentials } from './credentials.ts';

const FIELD = new RegExp(String.raw`([\w-]{1,40})"?\s*[:=]\s*"?(?:Bearer )?(${HANDLE.source})`, 'g');
const OTHER_TOKEN = /refresh(?!ed)|page|next|cursor|device|push|captcha|upload|reset|code/i;
const MAX_RECENT = 50;

export interface IssuedToken {
  readonly handle: string;
  readonly field: string;
  readonly index: number;
  readonly site: string;
  readonly at: number;
  /** The expiry time, from a lifetime or a date in the same response. */
  readonly expiresAt?: number;
}

export interface AcceptedCredential {
  readonly index: number;
  readonly header: string;
  /** True if a response in this capture issued the credential. */
  readonly wasIssued: boolean;
}

function expiryIn(text: string, entry: DiagnosisEntry): number | undefined {
  const seconds = /"(?:access_?token_?)?(?:expires_?in\w*|ttl|lifetime)"\s*:\s*"?(\d+)|\bexpires_in=(\d+)/i.exec(text);
  if (seconds) return entry.end + Number(seconds[1] ?? seconds[2]) * 1000;
  const date =
    /"(?:access_?token_?)?(?:expir(?:es|y|ation)(?:_?(?:at|on))?|valid_?until)"\s*:\s*"?([\dTZ:.+-]{10,})/i.exec(
      text,
    )?.[1];
  if (!date) return undefined;
  const stated = /^\d+$/.test(date) ? Number(date) * (date.length > 11 ? 1 : 1000) : Date.parse(date);
  return stated + entry.end - entry.serverTime || undefined;
}

function issuesOf(entry: DiagnosisEntry): IssuedToken[] {
  if (!entry.succeeded) return [];
  let text = entry.body.includes('REDACTED_') && /json|urlencoded|text\/plain/.test(entry.mimeType) ? entry.body : '';
  for (const [name, value] of entry.received)
    if (value.includes('REDACTED_') && name !== 'set-cookie') text += `\n${name}: ${value}`;
  if (text === '') return [];
  const expiresAt = expiryIn(text, entry);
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
            index: entry.index,
            site: entry.site,
            at: entry.end,
            expiresAt,
          },
        ]
      : [];
  });
}

export class Tokens {
  /** The most recently issued tokens, oldest first. */
  readonly recent: IssuedToken[] = [];
  readonly #issues: ExpiringMap<IssuedToken>;
  readonly #uses: ExpiringMap<{ readonly first: number; accepted?: number }>;
  readonly #accepted: ExpiringMap<AcceptedCredential>;

  constructor(createMap: MapFactory) {
    this.#issues = createMap();
    this.#uses = createMap();
    this.#accepted = createMap();
  }

  issueOf(handle: string): IssuedToken | undefined {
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
  acceptedAt(host: string): AcceptedCredential | undefined {
    return this.#accepted.get(host);
  }

  add(entry: DiagnosisEntry): void {
    for (const { name, handle } of headerCredentials(entry)) {
      const use = this.#uses.get(handle) ?? this.#uses.set(handle, { first: entry.start });
      if (entry.succeeded) use.accepted = entry.start;
      if (entry.succeeded && (name === 'authorization' || this.#accepted.get(entry.host)?.header !== 'authorization'))
        this.#accepted.set(entry.host, {
          index: entry.index,
          header: name,
          wasIssued: this.#issues.get(handle) !== undefined,
        });
    }
    for (const issue of issuesOf(entry)) {
      // A response that repeats a known token does not issue it.
      if (this.#issues.get(issue.handle) || this.#uses.get(issue.handle)) continue;
      this.recent.push(this.#issues.set(issue.handle, issue));
      if (this.recent.length > MAX_RECENT) this.recent.shift();
    }
  }
}
