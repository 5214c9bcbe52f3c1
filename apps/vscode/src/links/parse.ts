// The two links that `navigate_to_request` gives: the dashboard's, and the editor's, which wraps it.
import { serviceAddress } from '../service/address.ts';

export interface Link {
  readonly service: string;
  readonly capture: string;
  /** Absent in a link to a whole capture. */
  readonly index?: number;
}

export interface FoundLink {
  readonly link: Link;
  readonly text: string;
  readonly start: number;
}

const PATH = /^(.*)\/captures\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:\/requests\/(\d{1,9}))?\/?$/i;
/** Bounded, so that a huge line costs no more than its length. */
const CANDIDATE =
  /\b(?:https?:\/\/|vscode[\w-]{0,20}:\/\/harken\.harken\/)(?:\[[\da-f:]{2,45}\])?[^\s<>"'`()[\]\\|]{1,1000}/gi;

function dashboardLink(text: string): Link | undefined {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  const [, prefix = '', capture, index] = PATH.exec(url.pathname) ?? [];
  url.pathname = prefix;
  const service = serviceAddress(url.href);
  if (!capture || !service) return undefined;
  return { service, capture: capture.toLowerCase(), ...(index !== undefined && { index: Number(index) }) };
}

/** The query of an editor link. The editor hands it over decoded, so a `+` in it is a plus. */
export function linkInQuery(query: string): Link | undefined {
  return dashboardLink(new URLSearchParams(query.replaceAll('+', '%2B')).get('url') ?? '');
}

export function parseLink(text: string): Link | undefined {
  const query = /^[\w.+-]+:\/\/harken\.harken\/open\?([^#]*)/i.exec(text.trim())?.[1];
  return query === undefined ? dashboardLink(text.trim()) : linkInQuery(query);
}

/** The links to single requests in any text. */
export function findLinks(text: string): FoundLink[] {
  const found: FoundLink[] = [];
  for (const { 0: candidate, index: start } of text.matchAll(CANDIDATE)) {
    if (!candidate.includes('captures')) continue;
    const trimmed = candidate.replace(/[.,;:!?*_]{1,10}$/, '');
    const link = parseLink(trimmed);
    if (link?.index !== undefined) found.push({ link, text: trimmed, start });
  }
  return found;
}
