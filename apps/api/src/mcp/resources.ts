// A resource is an operation's answer under an address, so it is authorized, audited and bounded in the same way.
import { unescape } from 'node:querystring';
import { getProxy, getReport, getRequest } from '@harken/contract';
import type { Arguments } from '../operations/index.ts';

const MARKDOWN = 'text/markdown';
const JSON_TYPE = 'application/json';
const PEM = 'application/x-pem-file';

export const RESOURCES = [
  { uri: 'report://summary', name: 'latest-report', title: 'Report on the latest capture', mimeType: MARKDOWN },
  {
    uri: 'proxy://status',
    name: 'proxy-status',
    title: 'The shared proxy and the open recordings',
    mimeType: JSON_TYPE,
  },
  {
    uri: 'proxy://certificate',
    name: 'proxy-certificate',
    title: "The certificate of the project's CA",
    mimeType: PEM,
  },
] as const;

export const RESOURCE_TEMPLATES = [
  {
    uriTemplate: 'report://{capture}',
    name: 'report',
    title: 'Report on a capture, by its id or name',
    mimeType: MARKDOWN,
  },
  {
    uriTemplate: 'harken://captures/{capture}/requests/{index}',
    name: 'request',
    title: 'One request',
    mimeType: JSON_TYPE,
  },
] as const;

export interface Reading {
  readonly operation: string;
  readonly args: Arguments;
  readonly mimeType: string;
  readonly textOf: (output: Arguments) => string;
}

export function readingOf(uri: string): Reading | undefined {
  const ofProxy = { operation: getProxy.name, args: {} };
  if (uri === 'proxy://status')
    return {
      ...ofProxy,
      mimeType: JSON_TYPE,
      textOf: (output) => JSON.stringify({ ...output, caCertificate: undefined }),
    };
  if (uri === 'proxy://certificate')
    return { ...ofProxy, mimeType: PEM, textOf: (output) => getProxy.output.parse(output).caCertificate };
  const [, report] = /^report:\/\/([^/]+)\/?$/.exec(uri) ?? [];
  if (report) {
    const capture = report === 'summary' ? 'latest' : unescape(report);
    return {
      operation: getReport.name,
      args: { capture },
      mimeType: MARKDOWN,
      textOf: (output) => getReport.output.parse(output).markdown,
    };
  }
  const [, capture, index] = /^harken:\/\/captures\/([^/]+)\/requests\/(\d+)$/.exec(uri) ?? [];
  return capture
    ? {
        operation: getRequest.name,
        args: { capture: unescape(capture), index: Number(index) },
        mimeType: JSON_TYPE,
        textOf: JSON.stringify,
      }
    : undefined;
}
