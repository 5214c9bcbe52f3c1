// Defines what a browser's NetLog says about the connection of one request. It is kept in the entry's `extras`.
import { isObject, type Json, type JsonObject, numberOf, textOf } from '../base/json.ts';
import type { Header } from './entry.ts';

export const CONNECTION_REPORT = '_netLog';
/** The resource type of a request that the browser made for itself or for an extension, and not for a page. */
export const BROWSERS_OWN_TYPE = 'browser';

/** What a request can wait for, in the order in which it does. */
export const STAGES = ['proxy choice', 'free connection', 'DNS', 'TCP', 'tunnel', 'TLS', 'response'] as const;
export type Stage = (typeof STAGES)[number];

export type Certificate = {
  readonly subject: string;
  readonly issuer: string;
  /** The host names and addresses that it is valid for, joined with commas. */
  readonly hosts: string;
  readonly validFrom: string;
  readonly validTo: string;
  /** How many certificates the server sent. */
  readonly chainLength: number;
  /** False if the chain does not end at a public authority. It is undefined if the log does not say. */
  readonly isPublic?: boolean;
};

/** A proxy's response to CONNECT. */
export type Tunnel = {
  readonly status: number;
  readonly statusText: string;
  /** The product that the response names. */
  readonly server?: string;
  /** The Proxy-Authenticate headers. */
  readonly asks?: string;
  /** True if the CONNECT request had a Proxy-Authorization header. */
  readonly wasAnswered?: boolean;
};

export type ConnectionReport = {
  /** The host and port of the proxy that the browser chose. */
  readonly proxy?: string;
  /** The error from loading or running the proxy script (PAC). */
  readonly proxyScriptError?: string;
  /** It is present only if the proxy refused the tunnel. */
  readonly tunnel?: Tunnel;
  readonly certificate?: Certificate;
  readonly tls?: string;
  /** The name that DNS did not resolve, and the servers that the system is set to ask. */
  readonly unresolved?: string;
  readonly dnsServers?: string;
  /** The addresses that the browser tried in vain, each with its error. */
  readonly attempts?: string;
  /** What the request was waiting for when it ended without a response. */
  readonly stage?: Stage;
  /** The browser's own description of the error. */
  readonly detail?: string;
  /** True if the log was made in the default mode, which strips cookies and credentials. */
  readonly isStripped?: boolean;
  /** The names of the request headers that were stripped, in lower case and joined with commas. */
  readonly strippedFromRequest?: string;
};

/** Matches what the default mode leaves of a header's value. */
export const STRIPPED_VALUE: RegExp = /^\[\d+ bytes were stripped\]$/;

export function isStripped({ value }: Header): boolean {
  return STRIPPED_VALUE.test(value);
}

const optionalText = (value: Json | undefined): string | undefined => textOf(value) || undefined;

function certificateOf(written: JsonObject): Certificate {
  return {
    subject: textOf(written.subject),
    issuer: textOf(written.issuer),
    hosts: textOf(written.hosts),
    validFrom: textOf(written.validFrom),
    validTo: textOf(written.validTo),
    chainLength: numberOf(written.chainLength) ?? 0,
    isPublic: typeof written.isPublic === 'boolean' ? written.isPublic : undefined,
  };
}

function tunnelOf({ status, statusText, server, asks, wasAnswered }: JsonObject): Tunnel {
  return {
    status: numberOf(status) ?? 0,
    statusText: textOf(statusText),
    server: optionalText(server),
    asks: optionalText(asks),
    wasAnswered: wasAnswered === true,
  };
}

export function connectionReportIn(extras: JsonObject | null): ConnectionReport | undefined {
  const written = extras?.[CONNECTION_REPORT];
  if (!isObject(written)) return undefined;
  return {
    proxy: optionalText(written.proxy),
    proxyScriptError: optionalText(written.proxyScriptError),
    tunnel: isObject(written.tunnel) ? tunnelOf(written.tunnel) : undefined,
    certificate: isObject(written.certificate) ? certificateOf(written.certificate) : undefined,
    tls: optionalText(written.tls),
    unresolved: optionalText(written.unresolved),
    dnsServers: optionalText(written.dnsServers),
    attempts: optionalText(written.attempts),
    stage: STAGES.find((stage) => stage === written.stage),
    detail: optionalText(written.detail),
    isStripped: written.isStripped === true,
    strippedFromRequest: optionalText(written.strippedFromRequest),
  };
}

/** Lists a report as labelled lines for a person or an agent to read. */
export function describeConnection(report: ConnectionReport): Header[] {
  const { tunnel, certificate } = report;
  const lines = {
    Proxy: report.proxy,
    'Proxy script': report.proxyScriptError,
    "Proxy's response":
      tunnel && [`${tunnel.status} ${tunnel.statusText}`.trim(), tunnel.server, tunnel.asks].filter(Boolean).join('; '),
    'Not found in DNS': report.unresolved,
    'DNS servers': report.dnsServers,
    'Addresses tried': report.attempts,
    TLS: report.tls,
    'Certificate for': certificate && (certificate.hosts || certificate.subject),
    'Issued by':
      certificate && `${certificate.issuer}${certificate.isPublic === false ? ' (no public authority)' : ''}`,
    Valid: certificate && `${certificate.validFrom} to ${certificate.validTo}`,
    'Ended while waiting for': report.stage,
    "Browser's reason": report.detail,
  };
  return Object.entries(lines).flatMap(([name, value]) => (value ? [{ name, value }] : []));
}
