// Follows OAuth sign-ins from the authorization request to the token exchange, and finds the problem in each step.

import { clip } from '../base/clip.ts';
import { inlineCode } from '../base/format.ts';
import { parametersOf, withoutQuery } from '../http/address.ts';
import { isSameValue } from '../http/credentials.ts';
import { withoutMarkup } from '../http/failure-message.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { type Mismatch, mismatchOf } from '../models/public-address.ts';
import { whyNotSent } from '../models/sign-in/cookie-rules.ts';
import { payloadField } from '../models/sign-in/credentials.ts';
import { describeParts } from './address-advice.ts';
import type { Alternative, Confidence } from './finding.ts';
import type { RuleContext } from './rule.ts';
import { describeWithheld } from './sentences.ts';

const ERRORS: Record<string, string> = {
  redirect_uri_mismatch:
    'Register that exact redirect URI with the provider: scheme, host, port, path and trailing slash all count.',
  access_denied:
    'The user declined, or a policy of the provider refused them. Check their assignment to this application.',
  invalid_client: 'Check the client id, its secret and how the secret is sent.',
  unauthorized_client: 'Allow this grant type for the client at the provider.',
  invalid_scope: 'Ask only for scopes that are registered for this client.',
  invalid_grant: 'The code or refresh token has expired or was revoked. Sign in again.',
  invalid_request: 'Correct the parameter that the provider names.',
  unsupported_response_type: 'Use `response_type=code`.',
  unsupported_grant_type: 'Send a form-encoded body, with a grant type that the provider supports.',
  login_required: 'Send the user through an interactive sign-in.',
  consent_required: 'Send the user through an interactive sign-in, or have an admin grant consent.',
};
const KNOWN_ERROR = new RegExp(Object.keys(ERRORS).join('|'));
const SILENT_REFUSAL = /^(?:login|interaction|consent|account_selection)_required$/;
/** Matches a complaint about the redirect URI. Some providers show it on a page with status 200. */
const BAD_REDIRECT =
  /redirect_uri_mismatch|(?:redirect.?ur[il]|reply.?url|callback.?url).{0,160}(?:mismatch|not match|not (?:registered|allowed|valid))|(?:invalid|unregistered).{0,20}redirect.?ur[il]/is;
const STEP = /[?&#](?:client_id|code|error)=/;
const MAX_STARTS = 20;
/** An application may set the cookie with its state this long before it sends the browser to the provider. */
const START_MS = 5000;

export interface Problem {
  readonly cause: string;
  readonly detail: string;
  readonly fix: string;
  readonly evidence?: number;
  /** True if the problem exists but no request visibly failed. */
  readonly isLatent?: boolean;
  /** The default is high. */
  readonly confidence?: Confidence;
  readonly alternatives?: Alternative[];
  /** Set if the application does not know its public address. The fix then depends on the stack of this response. */
  readonly wrongAddress?: { readonly mismatch: Mismatch; readonly writer: DiagnosisEntry };
}

interface Start {
  readonly index: number;
  readonly parameters: URLSearchParams;
  /** The application's redirect or page that began the sign-in. */
  readonly sender?: DiagnosisEntry;
}

/**
 * Explains an error from the provider. The page's text is searched too, because the reason is often not in its title.
 */
function providerError(message: string, start: Start | undefined, page = ''): Problem {
  const serverText = `${message} ${withoutMarkup(page)}`;
  const uri = start?.parameters.get('redirect_uri');
  const isAboutUri = /redirect.?ur[il]|reply.?url|callback.?url/i.test(serverText);
  const writer = start?.sender;
  const mismatch =
    uri && writer && (isAboutUri || !KNOWN_ERROR.test(serverText)) ? mismatchOf(writer.url, uri) : undefined;
  if (writer && mismatch)
    return {
      cause: `the redirect URI has the wrong ${describeParts(mismatch)}`,
      detail: `The application is at ${inlineCode(mismatch.publicOrigin, 60)}, but sent ${inlineCode(`redirect_uri=${uri}`, 120)}. It builds that from what the proxy tells it, and so does not know its public address.`,
      fix: '',
      evidence: writer.index,
      wrongAddress: { mismatch, writer },
    };
  if (uri && isAboutUri)
    return {
      cause: 'the redirect URI is not registered',
      detail: `The client sent ${inlineCode(`redirect_uri=${uri}`, 160)}, which the provider does not accept.`,
      fix: ERRORS.redirect_uri_mismatch ?? '',
      evidence: start?.index,
    };
  const error = KNOWN_ERROR.exec(serverText)?.[0] ?? '';
  const scope = error === 'invalid_scope' && start?.parameters.get('scope');
  return {
    cause: error ? `the provider answered ${error}` : 'the provider refused it',
    detail: `The provider said: "${clip(message.trim(), 200)}".${scope ? ` The client asked for ${inlineCode(scope)}.` : ''}`,
    fix: ERRORS[error] ?? "Look the error up in the provider's log.",
    evidence: start?.index,
  };
}

export class OauthFlow {
  readonly #starts: Start[] = [];
  readonly #uses;

  constructor(private readonly context: RuleContext<'journey'>) {
    this.#uses = context.createMap<number>();
  }

  see(entry: DiagnosisEntry): Problem | undefined {
    const grant = entry.method === 'POST' ? payloadField(entry, 'grant_type') : undefined;
    if (grant) return this.#exchange(entry, grant);
    const location = entry.location(true);
    // With response_mode=form_post, the callback's parameters are in the request body.
    const isPosted = this.#starts.length > 0 && entry.method === 'POST' && this.#isCallback(entry);
    const query = isPosted && !entry.url.includes('?') ? `?${entry.payload}` : entry.url;
    if (!STEP.test(query) && !(location && STEP.test(location))) return undefined;
    const parameters = parametersOf(query);
    if (parameters.has('client_id') && (parameters.has('response_type') || parameters.has('redirect_uri'))) {
      const sender =
        this.context.history.hopsTo(entry).findLast(({ origin }) => origin !== entry.origin) ??
        this.context.journey.page;
      const start = {
        index: entry.index,
        parameters,
        sender: sender?.origin === entry.origin ? this.#starts.at(-1)?.sender : sender,
      };
      this.#starts.push(start);
      if (this.#starts.length > MAX_STARTS) this.#starts.shift();
      if (entry.status >= 400 && entry.method === 'GET')
        return providerError(entry.message ?? `status ${entry.status}`, start, entry.body);
      const complaint = entry.status === 200 && BAD_REDIRECT.exec(withoutMarkup(entry.body));
      if (complaint) return providerError(complaint[0], start);
    }
    // A `code` parameter alone is not enough, because invitations and vouchers have one too.
    const hasCode =
      parameters.has('code') &&
      (this.#isCallback(entry) || (parameters.has('state') && parameters.get('code')?.startsWith('REDACTED_')));
    return hasCode ? this.#callback(entry, parameters) : (this.#errorIn(query) ?? this.#errorIn(location));
  }

  #isCallback({ url }: DiagnosisEntry): boolean {
    const place = withoutQuery(url);
    return this.#starts.some(({ parameters }) => withoutQuery(parameters.get('redirect_uri') ?? '') === place);
  }

  /**
   * Finds the authorization request with this `state`. A sign-in in a hidden frame may run at the same time as the
   * visible one.
   */
  #startOf(state: string | null): Start | undefined {
    return this.#starts.findLast(
      ({ parameters }) => state !== null && isSameValue(parameters.get('state') ?? '', state),
    );
  }

  #errorIn(url = ''): Problem | undefined {
    const parameters = parametersOf(url);
    const start = this.#startOf(parameters.get('state')) ?? this.#starts.at(-1);
    const error = parameters.get('error') ?? '';
    const isOurs = KNOWN_ERROR.test(error)
      ? start !== undefined || parameters.has('state')
      : error !== '' && start !== undefined && parameters.has('state');
    // Ignore the refusal of a prompt=none request, which a hidden frame uses to check whether anyone is signed in.
    if (!isOurs || (SILENT_REFUSAL.test(error) && (!start || start.parameters.get('prompt') === 'none')))
      return undefined;
    return providerError([error, parameters.get('error_description')].filter(Boolean).join(': '), start);
  }

  /**
   * Records the use of a code or refresh token. Returns the index of the entry that used it before, if there is one.
   */
  #earlierUse(entry: DiagnosisEntry, place: string, value: string | null | undefined): number | undefined {
    const earlier = value ? this.#uses.get(`${place} ${value}`) : undefined;
    if (value && earlier === undefined) this.#uses.set(`${place} ${value}`, entry.index);
    return earlier;
  }

  #callback(entry: DiagnosisEntry, parameters: URLSearchParams): Problem | undefined {
    const [start, state] = [this.#starts.at(-1), parameters.get('state')];
    const earlier = this.#earlierUse(entry, entry.host + entry.traits.path, parameters.get('code'));
    const { failure } = this.context.journey;
    const complaint =
      failure && entry.status > 0 ? failure.text : parametersOf(entry.location(true) ?? '').get('error');
    const wanted = start?.parameters.get('state');
    const isKnown = this.#startOf(state) !== undefined;
    if (
      wanted &&
      !isKnown &&
      (complaint !== null || start?.parameters.get('redirect_uri')?.includes(entry.host + entry.traits.path))
    ) {
      const detail = `Request ${start?.index} sent ${inlineCode(`state=${wanted}`)}, and the callback came with ${state === null ? 'none' : inlineCode(state)}.`;
      return {
        cause: `the state was ${state === null ? 'lost' : 'changed'}`,
        detail,
        evidence: start?.index,
        isLatent: complaint === null,
        fix: 'Carry `state` unchanged through every redirect between the provider and the callback.',
      };
    }
    if (complaint === null || (!start && state === null)) return undefined;
    if (earlier !== undefined) return this.#reused('code', earlier);
    const { cookies, cookieSources } = this.context.history;
    const elsewhere = cookies.missingFrom(entry).flatMap(({ cookie, setter, rejection }) => {
      const obstacle =
        setter.host === start?.sender?.host || !start?.sender
          ? (rejection ?? whyNotSent(cookie, setter, entry))
          : undefined;
      return obstacle ? [{ cookie, setter, obstacle }] : [];
    });
    // Only a cookie from the start of this sign-in can hold its state.
    const since = (start?.sender?.start ?? 0) - START_MS;
    const lost = [...cookieSources.withheldFrom(entry), ...elsewhere].find(({ setter }) => setter.start >= since);
    if (lost)
      return {
        cause: `the stored state was lost with its cookie, because of ${lost.obstacle.attribute}`,
        detail: `${describeWithheld(lost)} with the callback.`,
        fix: lost.obstacle.fix,
        evidence: lost.setter.index,
      };
    if (/state|correlation|nonce|csrf/i.test(complaint))
      return {
        cause: 'the stored state was lost',
        detail: 'The provider returned the state that it was given, but the application no longer knew that state.',
        evidence: start?.index,
        confidence: 'medium',
        fix: 'Keep the state where the callback can find it: on the same host, in a store that all servers share, with the same secret key on each. Otherwise use sticky sessions.',
      };
    return {
      cause: 'the application could not exchange the code at the callback',
      detail:
        "The provider gave a code and the state came back, so the browser's part worked. What failed is the application's own call to the token endpoint, which the capture does not show.",
      evidence: start?.index,
      confidence: 'medium',
      fix: "Check the client secret first, and then that the application can reach the provider and trusts its certificate. The application's log has the provider's answer.",
      alternatives: [
        {
          cause:
            'The application refused the ID token or the user, for its issuer, its clock, or a missing claim or group.',
          check: "The provider's log then shows a successful exchange.",
        },
      ],
    };
  }

  #reused(what: string, earlier: number): Problem {
    return {
      cause: `the ${what} was used twice`,
      detail: `Request ${earlier} had already used this ${what}, which can be used only once.`,
      evidence: earlier,
      fix: `Use each ${what} once. Look for an effect that runs twice, a reload, or calls that race.`,
    };
  }

  #exchange(entry: DiagnosisEntry, grant: string): Problem | undefined {
    const isRefresh = grant === 'refresh_token';
    const earlier = this.#earlierUse(entry, 'token', payloadField(entry, isRefresh ? 'refresh_token' : 'code'));
    const serverText =
      entry.status >= 400 && entry.status < 500
        ? (entry.message ?? '')
        : /^\s*\{\s*"error"\s*:\s*"/.test(entry.body) && entry.status < 300
          ? entry.body
          : undefined;
    if (
      serverText === undefined ||
      entry.status === 429 ||
      /authorization_pending|slow_down|use_dpop_nonce/.test(serverText)
    )
      return undefined;
    if (earlier !== undefined && (!isRefresh || !this.context.history.retries.has(earlier)))
      return this.#reused(isRefresh ? 'refresh token' : 'code', earlier);
    const start = grant === 'authorization_code' ? this.#starts.at(-1) : undefined;
    const [asked, sent] = [start?.parameters.get('redirect_uri'), payloadField(entry, 'redirect_uri')];
    if (asked && sent !== asked)
      return {
        cause: 'the two redirect URIs differ',
        detail: `Request ${start?.index} used ${inlineCode(asked, 160)}, but this one used ${sent ? inlineCode(sent, 160) : 'none'}.`,
        evidence: start?.index,
        fix: 'Send exactly the same `redirect_uri` in both requests.',
      };
    if (start?.parameters.has('code_challenge') && !payloadField(entry, 'code_verifier'))
      return {
        cause: 'the PKCE verifier is missing',
        detail: `Request ${start.index} sent a code challenge, but this one sent no verifier.`,
        evidence: start.index,
        fix: 'Keep the verifier across the redirect, and send it as `code_verifier`.',
      };
    return providerError(serverText, start);
  }
}
