import { isIPv6 } from 'node:net';
import path from 'node:path';
import { type AddressRange, parseRanges } from '@harken/analyzer/egress';
import { closest, distance } from 'fastest-levenshtein';
import { defaultDataDir } from './data-dir.ts';
import { type MockSettings, readMockSettings } from './mock.ts';
import { readSsoSettings, type SsoSettings } from './sso.ts';
import { variables } from './variables.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings {
  readonly host: string;
  readonly port: number;
  /** The public URL, including any path prefix and without a trailing slash. */
  readonly publicUrl: string;
  readonly dataDir: string;
  readonly databaseUrl?: string;
  readonly secret?: string;
  readonly admin?: { readonly email: string; readonly password: string };
  readonly maxUploadBytes: number;
  readonly stallSeconds: number;
  readonly uploadWorkers: number;
  readonly uploadQueue: number;
  readonly diagnosesInBackground: boolean;
  readonly queryTimeoutMs: number;
  /** The number of trusted reverse proxies, or their address ranges. */
  readonly trustProxy: number | readonly AddressRange[];
  readonly projectQuotaBytes?: number;
  readonly tokenCallsPerMinute?: number;
  readonly auditDays: number;
  readonly shutdownSeconds: number;
  readonly metricsToken?: string;
  readonly sso?: SsoSettings;
  readonly passwords: boolean;
  /** Whether OAuth discovery tells clients to use their metadata document instead of registering. */
  readonly offersClientDocuments: boolean;
  readonly egressAllow: readonly AddressRange[];
  readonly proxy: {
    /** This is undefined if the shared proxy is switched off. */
    readonly port?: number;
    readonly isPortChosen: boolean;
    readonly publicUrl: string;
    /** The paths of two PEM files. */
    readonly tls?: { readonly cert: string; readonly key: string };
    readonly upstream?: string;
  };
  readonly mock: MockSettings;
  readonly logLevel: string;
}

const PROXY_PORT = 4281;

export function describeSettings(): { name: string; description: string }[] {
  return Object.entries(variables.shape).map(([name, schema]) => ({ name, description: schema.description ?? '' }));
}

export function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

const lettersOf = (name: string): string => name.split('').sort().join('');

/**
 * Refuses a `HARKEN_` variable that looks like a misspelt setting, because a misspelt restriction would silently not
 * apply. Other unknown names are allowed, because an orchestrator such as Kubernetes sets some itself.
 */
function refuseTypos(environment: Environment): void {
  const known = Object.keys(variables.shape);
  for (const name of Object.keys(environment).filter((each) => each.startsWith('HARKEN_') && !known.includes(each))) {
    const reordered = known.find((each) => lettersOf(each) === lettersOf(name));
    const meant = reordered ?? closest(name, known);
    if (reordered || distance(name, meant) <= (name.length > 15 ? 2 : 1))
      throw new Error(`${name} is not a setting. Did you mean ${meant}?`);
  }
}

/**
 * Reads the settings from environment variables. An empty variable counts as unset, which Compose files rely on. Errors
 * never quote a value, because it may be a secret.
 */
export function readSettings(environment: Environment): Settings {
  refuseTypos(environment);
  const parsed = variables.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`).join('\n'));
  }
  const { data } = parsed;
  if (data.DATABASE_URL && !data.HARKEN_SECRET) {
    throw new Error(
      'HARKEN_SECRET is required with DATABASE_URL. Make one with `openssl rand -hex 32`, give every replica the same, and keep it.',
    );
  }
  const { HARKEN_ADMIN_EMAIL: email, HARKEN_ADMIN_PASSWORD: password } = data;
  if (Boolean(email) !== Boolean(password)) {
    throw new Error('Set both HARKEN_ADMIN_EMAIL and HARKEN_ADMIN_PASSWORD, or neither to get a setup link.');
  }
  const {
    HARKEN_PROXY_TLS_CERT: cert,
    HARKEN_PROXY_TLS_KEY: key,
    HARKEN_PROXY_PORT: proxyPort = String(PROXY_PORT),
  } = data;
  if (Boolean(cert) !== Boolean(key))
    throw new Error('Set both HARKEN_PROXY_TLS_CERT and HARKEN_PROXY_TLS_KEY, or neither.');
  const url = new URL(data.HARKEN_PUBLIC_URL ?? localUrl(data.HARKEN_HOST, data.HARKEN_PORT));
  return {
    host: data.HARKEN_HOST,
    port: data.HARKEN_PORT,
    publicUrl: url.origin + url.pathname.replace(/\/+$/, ''),
    dataDir: path.resolve(data.HARKEN_DATA_DIR ?? defaultDataDir()),
    databaseUrl: data.DATABASE_URL,
    secret: data.HARKEN_SECRET,
    admin: email && password ? { email, password } : undefined,
    maxUploadBytes: data.HARKEN_MAX_UPLOAD_BYTES,
    stallSeconds: data.HARKEN_STALL_SECONDS,
    uploadWorkers: data.HARKEN_UPLOAD_WORKERS,
    uploadQueue: data.HARKEN_UPLOAD_QUEUE,
    diagnosesInBackground: data.HARKEN_BACKGROUND_DIAGNOSIS === 'on',
    queryTimeoutMs: data.HARKEN_QUERY_TIMEOUT_MS,
    trustProxy: /^\d+$/.test(data.HARKEN_TRUST_PROXY)
      ? Number(data.HARKEN_TRUST_PROXY)
      : (parseRanges(data.HARKEN_TRUST_PROXY) ?? []),
    projectQuotaBytes: data.HARKEN_PROJECT_QUOTA_BYTES,
    tokenCallsPerMinute: data.HARKEN_TOKEN_CALLS_PER_MINUTE,
    auditDays: data.HARKEN_AUDIT_DAYS,
    shutdownSeconds: data.HARKEN_SHUTDOWN_SECONDS,
    metricsToken: data.HARKEN_METRICS_TOKEN,
    sso: readSsoSettings(data),
    passwords: data.HARKEN_PASSWORDS === 'on',
    offersClientDocuments: data.HARKEN_OAUTH_CLIENT_DOCUMENTS === 'on',
    egressAllow: parseRanges(data.HARKEN_EGRESS_ALLOW) ?? [],
    proxy: {
      port: proxyPort === 'off' ? undefined : Number(proxyPort),
      isPortChosen: data.HARKEN_PROXY_PORT !== undefined,
      publicUrl: data.HARKEN_PROXY_PUBLIC_URL?.replace(/\/+$/, '') ?? `http://${url.hostname}:${proxyPort}`,
      tls: cert && key ? { cert, key } : undefined,
      upstream: data.HARKEN_UPSTREAM_PROXY,
    },
    mock: readMockSettings(data, url),
    logLevel: data.HARKEN_LOG_LEVEL,
  };
}

/**
 * Returns the path of the public URL, such as `/harken` for `https://tools.example.test/harken`. It is empty if there
 * is none.
 */
export function pathPrefix({ publicUrl }: Settings): string {
  return publicUrl.slice(new URL(publicUrl).origin.length);
}
