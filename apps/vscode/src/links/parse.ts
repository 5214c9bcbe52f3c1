// Parses the two links that `navigate_to_request` returns: the dashboard link, and the editor link that wraps it.
import { serviceAddress } from '../service/address.ts';

export interface Link {
  readonly service: string;
  readonly capture: string;
  /** Absent if the link is to an entire capture. */
  readonly index?: number;
}

export interface FoundLink {
  readonly link: Link;
  readonly text: string;
  readonly start: number;
}

const PATH = /^(.*)\/captures\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:\/requests\/(\d{1,9}))?\/?$/i;
/** Every repetition is bounded, so that matching takes linear time even on a huge line. */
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

/** Parses the query of an editor link. VS Code has already decoded the query, so a `+` in it is a literal plus sign. */
export function linkInQuery(query: string): Link | undefined {
  return dashboardLink(new URLSearchParams(query.replaceAll('+', '%2B')).get('url') ?? '');
}

export function parseLink(text: string): Link | undefined {
  const query = /^[\w.+-]+:\/\/harken\.harken\/open\?([^#]*)/i.exec(text.trim())?.[1];
  return query === undefined ? dashboardLink(text.trim()) : linkInQuery(query);
}

/** Finds all links to individual requests in a text. */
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
