// Evaluates a Content-Security-Policy, following CSP Level 3.

/** Maps each directive of one policy to its sources. */
export type Policy = ReadonlyMap<string, readonly string[]>;

/** The directive that refused something, and the sources that it allows. */
export interface Violation {
  readonly directive: string;
  readonly sources: readonly string[];
}

/** The directives that govern each kind of use. The first one that a policy has applies. */
const DIRECTIVES = {
  script: ['script-src-elem', 'script-src', 'default-src'],
  handler: ['script-src-attr', 'script-src', 'default-src'],
  style: ['style-src-elem', 'style-src', 'default-src'],
  image: ['img-src', 'default-src'],
  font: ['font-src', 'default-src'],
  media: ['media-src', 'default-src'],
  manifest: ['manifest-src', 'default-src'],
  connection: ['connect-src', 'default-src'],
  frame: ['frame-src', 'child-src', 'default-src'],
  worker: ['worker-src', 'child-src', 'script-src', 'default-src'],
  form: ['form-action'],
  ancestor: ['frame-ancestors'],
} as const;
export type Use = keyof typeof DIRECTIVES;

const HOST_SOURCE = /^(?:([a-z][a-z\d+.-]*):\/\/)?(\*|(?:\*\.)?[^/:*']+)(?::(\*|\d+))?(\/.*)?$/i;

/** Parses a header's value. Commas separate policies, and every one of them is enforced. */
export function policiesIn(header: string): Policy[] {
  return header.split(',').flatMap((text) => {
    const directives = text.split(';').map((directive) => directive.trim().split(/\s+/));
    // If a directive is repeated, the first one counts.
    const policy = new Map(directives.reverse().map(([name = '', ...sources]) => [name.toLowerCase(), sources]));
    policy.delete('');
    return policy.size > 0 ? [policy] : [];
  });
}

/** Returns the directive that is specific to a use, such as `connect-src`. */
export function usualDirective(use: Use): string {
  return DIRECTIVES[use].find((name) => !/-(?:elem|attr)$/.test(name)) ?? 'default-src';
}

function allowsScheme(allowed: string, actual: string): boolean {
  return actual === allowed || actual === `${allowed}s` || (allowed.startsWith('ws') && actual === 'https');
}

function matches(source: string, url: URL, self: URL): boolean {
  const scheme = url.protocol.slice(0, -1);
  const ownScheme = self.protocol.slice(0, -1);
  if (source === '*') return /^(?:http|ws)s?$/.test(scheme);
  if (source.toLowerCase() === "'self'")
    return url.host === self.host && allowsScheme(ownScheme, scheme.replace('ws', 'http'));
  if (/^[a-z][a-z\d+.-]*:$/i.test(source)) return allowsScheme(source.slice(0, -1).toLowerCase(), scheme);
  const [, wanted = ownScheme, host, port, path] = HOST_SOURCE.exec(source) ?? [];
  if (host === undefined || !allowsScheme(wanted.toLowerCase(), scheme)) return false;
  const isHost = host.startsWith('*')
    ? url.hostname.endsWith(host.slice(1).toLowerCase())
    : url.hostname === host.toLowerCase();
  const isPort = port === '*' || (port ?? '') === url.port || (url.port === '' && (port === '443' || port === '80'));
  return isHost && isPort && (!path || (path.endsWith('/') ? url.pathname.startsWith(path) : url.pathname === path));
}

function violationOf(
  policies: readonly Policy[],
  use: Use,
  allows: (sources: readonly string[]) => boolean,
): Violation | undefined {
  for (const policy of policies) {
    const directive = DIRECTIVES[use].find((name) => policy.has(name));
    const sources = directive && policy.get(directive);
    if (sources && !allows(sources)) return { directive, sources };
  }
  return undefined;
}

/** Returns the directive that forbids a page at `pageUrl` to use `url`. */
export function urlViolation(
  policies: readonly Policy[],
  use: Use,
  url: string,
  pageUrl: string,
): Violation | undefined {
  if (!URL.canParse(url) || !URL.canParse(pageUrl)) return undefined;
  const [target, self] = [new URL(url), new URL(pageUrl)];
  return violationOf(policies, use, (sources) => sources.some((source) => matches(source, target, self)));
}

/**
 * Returns the directive that forbids inline code. A policy with a hash is assumed to allow the code, because redaction
 * may have changed the text that the hash covers.
 */
export function inlineViolation(policies: readonly Policy[], use: Use, hasNonce: boolean): Violation | undefined {
  return violationOf(policies, use, (sources) => {
    const has = (pattern: RegExp): boolean => sources.some((source) => pattern.test(source));
    if (has(/^'sha\d+-/i)) return true;
    // A nonce in the policy switches 'unsafe-inline' off.
    return has(/^'(?:nonce-|REDACTED_)/i) ? hasNonce : has(/^'unsafe-inline'$/i);
  });
}
