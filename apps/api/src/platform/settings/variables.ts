// Declares each environment variable, with its validation and its description in docs/reference.md.
import { isIPv6 } from 'node:net';
import { parseRanges } from '@harken/analyzer/egress';
import { emailArgument, newPasswordArgument } from '@harken/contract';
import { z } from 'zod';
import { mockVariables } from './mock.ts';
import { ssoVariables } from './sso.ts';

export const MIN_SECRET_LENGTH = 16;

function wholeNumber(min: number, max: number, message: string): z.ZodType<number> {
  return z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number().min(min, message).max(max, message));
}

function isPublicUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash, pathname } = new URL(text);
  const plain = !(username || password || search || hash) && /^(\/[\w.~-]+)*\/*$/.test(pathname);
  return plain && (protocol === 'http:' || protocol === 'https:');
}

// Path prefixes that are not allowed. If an ingress stripped one of these, Harken could not tell it from the start of
// one of its own routes.
const OWN_PATH = /^https?:\/\/[^/]+\/(api(\/v1(\/.*)?)?|mcp|oauth|connect|sso|metrics|assets|captures)\/*$/i;

export const variables = z.object({
  HARKEN_HOST: z
    .string()
    .refine((host) => isIPv6(host) || /^[\w.-]+$/.test(host), 'must be an address or host name, with no scheme or port')
    .default('127.0.0.1')
    .describe('The address to listen on. Default `127.0.0.1`'),
  HARKEN_PORT: wholeNumber(1, 65_535, 'must be a port from 1 to 65535')
    .default(4280)
    .describe('The port to listen on. Default `4280`'),
  HARKEN_PUBLIC_URL: z
    .string()
    .refine(
      isPublicUrl,
      'must be an http or https URL with no user, query or fragment, such as https://harken.example.test',
    )
    .refine((url) => !OWN_PATH.test(url), "must not end in one of Harken's own paths; use a prefix such as /harken")
    .optional()
    .describe('Where people and clients reach the service, with any path prefix. Default: from the host and port'),
  HARKEN_DATA_DIR: z
    .string()
    .optional()
    .describe(
      "Holds the embedded database and the secret. Default: the user's data folder; `/var/lib/harken` for root",
    ),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://, as in postgres://user:password@host/database')
    .optional()
    .describe('A UTF-8 database on Postgres 15 or newer. Default: the embedded Postgres'),
  HARKEN_SECRET: z
    .string()
    .min(
      MIN_SECRET_LENGTH,
      `must have at least ${MIN_SECRET_LENGTH} characters; \`openssl rand -hex 32\` makes a good one`,
    )
    .optional()
    .describe(
      'Wraps the keys kept in Postgres. Required with `DATABASE_URL`; otherwise generated into the data directory',
    ),
  HARKEN_ADMIN_EMAIL: emailArgument
    .optional()
    .describe('With the password, makes the first admin. Unset, the service prints a one-time setup link'),
  HARKEN_ADMIN_PASSWORD: newPasswordArgument.optional().describe('Used only while there is no account'),
  HARKEN_MAX_UPLOAD_BYTES: wholeNumber(1, Number.MAX_SAFE_INTEGER, 'must be a number of bytes, such as 2147483648')
    .default(2 ** 31)
    .describe('The largest upload, counted after decompression. Default 2 GiB'),
  HARKEN_UPLOAD_WORKERS: wholeNumber(1, 64, 'must be a number of threads from 1 to 64')
    .default(2)
    .describe('How many uploads are redacted and stored at once. Default `2`'),
  HARKEN_UPLOAD_QUEUE: wholeNumber(0, 1000, 'must be a number of uploads from 0 to 1000')
    .default(16)
    .describe(
      'How many more may be arriving or waiting; the next gets 503 with `Retry-After`, or 429 if one project has three quarters of all places. Default `16`',
    ),
  HARKEN_BACKGROUND_DIAGNOSIS: z
    .enum(['on', 'off'], 'must be on or off')
    .default('on')
    .describe('Whether this replica diagnoses stored captures unasked. Problems need one that does. Default `on`'),
  HARKEN_QUERY_TIMEOUT_MS: wholeNumber(1, 3_600_000, 'must be a number of milliseconds, such as 20000')
    .default(20_000)
    .describe('When a search, or a pattern on a body, is stopped. Default `20000`'),
  HARKEN_STALL_SECONDS: wholeNumber(1, 86_400, 'must be a number of seconds, such as 60')
    .default(60)
    .describe('How long a client may send or read nothing of a file before it is cut off. Default `60`'),
  HARKEN_TRUST_PROXY: z
    .string()
    .refine(
      (text) => (/^\d+$/.test(text) ? Number(text) <= 10 : parseRanges(text)),
      'must be the number of proxies in front of Harken, such as 1, or their addresses, such as 10.0.0.0/8',
    )
    .default('0')
    .describe(
      'The proxies to believe about `X-Forwarded-For`, `-Host` and `X-Request-Id`: how many stand in front of the service, or their addresses and CIDR ranges. Default `0`',
    ),
  HARKEN_PROJECT_QUOTA_BYTES: wholeNumber(1, Number.MAX_SAFE_INTEGER, 'must be a number of bytes, such as 10737418240')
    .optional()
    .describe('What a project may store, unless an admin of the service gave it a quota of its own. Default: no limit'),
  HARKEN_TOKEN_CALLS_PER_MINUTE: wholeNumber(1, 1_000_000, 'must be a number of calls, such as 1200')
    .optional()
    .describe('How often one token or connected client may call, on all replicas together. Default: no limit'),
  HARKEN_AUDIT_DAYS: wholeNumber(1, 36_500, 'must be a number of days from 1 to 36500')
    .default(365)
    .describe('How long the audit trail is kept. Default `365`'),
  HARKEN_SHUTDOWN_SECONDS: wholeNumber(0, 3600, 'must be a number of seconds from 0 to 3600')
    .default(25)
    .describe('How long calls that are under way may go on after a signal to stop. Default `25`'),
  HARKEN_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must have at least 16 characters and no space; `openssl rand -hex 32` makes a good one')
    .optional()
    .describe('Switches on `/metrics`, for whoever sends this as a bearer token. Default: off'),
  ...ssoVariables.shape,
  HARKEN_OAUTH_CLIENT_DOCUMENTS: z
    .enum(['on', 'off'], 'must be on or off')
    .default('off')
    .describe(
      "`on` asks MCP clients to identify themselves by a metadata document, which Harken must fetch from the client's publisher. Default `off`: clients register, which needs no internet access",
    ),
  HARKEN_EGRESS_ALLOW: z
    .string()
    .refine(parseRanges, 'must be IP addresses or ranges with commas between them, such as 10.1.0.0/16,192.168.1.7')
    .default('')
    .describe(
      'The loopback, private and link-local addresses or CIDR ranges that a webhook, the shared proxy or a replay may reach. Default: none',
    ),
  HARKEN_PROXY_PORT: z
    .string()
    .refine(
      (port) => port === 'off' || (/^[1-9]\d*$/.test(port) && Number(port) <= 65_535),
      'must be a port from 1 to 65535, or off',
    )
    .optional()
    .describe("The shared proxy's port, on `HARKEN_HOST`, or `off`. Default `4281`"),
  HARKEN_PROXY_PUBLIC_URL: z
    .string()
    .refine(
      (url) => isPublicUrl(url) && new URL(url).pathname === '/',
      'must be a scheme, host and port, such as http://harken.example.test:4281',
    )
    .optional()
    .describe("Where clients reach the shared proxy. Default: the public URL's host, with the proxy's port"),
  HARKEN_PROXY_TLS_CERT: z
    .string()
    .optional()
    .describe(
      "A PEM file with the certificate for TLS on the proxy's port. Default: one from an authority of Harken's own",
    ),
  HARKEN_PROXY_TLS_KEY: z.string().optional().describe("A PEM file with that certificate's key"),
  HARKEN_UPSTREAM_PROXY: z
    .string()
    .refine(
      (url) => /^https?:\/\//.test(url) && URL.canParse(url),
      'must be an http or https URL, such as http://user:password@proxy.example.test:3128',
    )
    .optional()
    .describe("A company's proxy, for the shared proxy, replays and OAuth clients' metadata documents. Default: none"),
  ...mockVariables.shape,
  HARKEN_LOG_LEVEL: z
    .enum(['error', 'warn', 'info', 'debug'], 'must be error, warn, info or debug')
    .default('info')
    .describe('`error`, `warn`, `info` (the default: a line for each call) or `debug`. The log goes to standard error'),
});
