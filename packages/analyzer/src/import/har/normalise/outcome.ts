// Reads an entry's status, error, transfer size and server address.

import { isObject, type Json, type JsonObject, numberOf, sizeOf, textOf } from '../../../base/json.ts';
import { headerValue, isBodiless, type Side } from '../../../http/entry.ts';
import { errorFrames } from './messages.ts';

export function readStatus(response: JsonObject): number {
  const status = numberOf(response.status);
  return status !== null && Number.isInteger(status) && status >= 100 && status <= 999 ? status : 0;
}

function errorText(value: Json | undefined): string {
  if (isObject(value)) return [...new Set([textOf(value.code), textOf(value.message)])].filter(Boolean).join(': ');
  return typeof value === 'string' ? textOf(value) : '';
}

export function readError(raw: JsonObject, response: JsonObject, method: string, status: number): string | null {
  const charles = textOf(response._charlesStatus);
  const error =
    errorText(response._error ?? response._failureText ?? raw._error ?? raw._failureText) ||
    (/^(FAILED|EXCEPTION|TIMEOUT)/.test(charles) ? charles : '') ||
    errorText(errorFrames(raw._webSocketMessages)[0]?.data) ||
    (raw._wasAborted === true ? 'aborted' : '');
  // Chrome reports ERR_ABORTED for responses that have no body, although nothing failed.
  return error === '' || (error.includes('ERR_ABORTED') && status > 0 && isBodiless(method, status)) ? null : error;
}

/**
 * Returns whether the request was still open when recording stopped. Playwright gives such a request status -1 and no
 * error.
 */
export function isPending(response: JsonObject, error: string | null): boolean {
  return error === null && numberOf(response._rawStatus ?? response.status) === -1;
}

export function readTransferSize(response: JsonObject, side: Side, creator: string): number | null {
  const stated = sizeOf(response._transferSize);
  if (stated !== null || side.bodySize === null) return stated;
  // Newer versions of Firefox include the headers in bodySize. Older versions write the Content-Length there.
  const includesHeaders =
    creator.includes('firefox') && sizeOf(headerValue(side.headers, 'content-length')) !== side.bodySize;
  return side.bodySize + (includesHeaders ? 0 : (side.headersSize ?? 0));
}

function isIpv4(text: string): boolean {
  return /^(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)(?:\.(?!$)|$)){4}$/.test(text);
}

/**
 * Extracts the server's IP address. Exporters may add brackets, a zone or a port. Safari joins the port to an IPv6
 * address with a dot.
 */
export function readAddress(value: Json | undefined): string | null {
  const text = textOf(value).trim();
  if (text === '') return null;
  const ipv4 = text.replace(/:\d+$/, '');
  if (isIpv4(ipv4)) return ipv4;
  const ipv6 = text.replace(/^\[|\](:\d+)?$|%\w+/g, '');
  return (
    [ipv6, ipv6.replace(/\.\d+$/, '')].find((form) => /^[\da-f:.]+$/i.test(form) && URL.canParse(`http://[${form}]`)) ??
    null
  );
}
