// Fills a project's link templates with the ids and the time of one request.
import { handlesIn, isoTime } from '@harken/analyzer';
import { LINK_PLACEHOLDER, type LinkTemplates } from '@harken/contract';

export interface LinkValues {
  readonly requestId?: string;
  readonly traceId?: string;
  /** When the request started, in epoch milliseconds. */
  readonly time?: number | null;
}

export interface Link {
  readonly label: 'Logs' | 'Trace';
  readonly url: string;
}

const MARGIN_MS = 5 * 60_000;
const MAX_ID_LENGTH = 256;

/** Returns an id as it is written in a URL, or undefined if a link with this id would be useless. */
function encodedId(id: string | undefined): string | undefined {
  // The team's logs have the original value, so a search for a handle would find nothing.
  if (!id || id.length > MAX_ID_LENGTH || handlesIn(id).length > 0) return undefined;
  // A browser reads `.` and `..` as steps in the path, even if they are encoded. Half a surrogate pair has no encoding.
  if (/^\.\.?$|\p{Cs}/u.test(id)) return undefined;
  // `encodeURIComponent` leaves these characters, which can end a string in Kibana's URLs or a link in Markdown.
  return encodeURIComponent(id).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function timeValues(time: number | null): Record<string, string> {
  const iso = isoTime(time);
  if (iso === null) return {};
  const whole = Date.parse(iso);
  return { '{time}': iso, '{from}': String(whole - MARGIN_MS), '{to}': String(whole + MARGIN_MS) };
}

/** Returns a link for each template whose placeholders all have a value. */
export function linksFor(templates: LinkTemplates, { requestId, traceId, time = null }: LinkValues): Link[] {
  const values: Partial<Record<string, string>> = {
    '{requestId}': encodedId(requestId),
    '{traceId}': encodedId(traceId),
    ...timeValues(time),
  };
  const fill = (label: Link['label'], template: string | null): Link[] =>
    template?.match(LINK_PLACEHOLDER)?.every((name) => values[name] !== undefined)
      ? [{ label, url: template.replace(LINK_PLACEHOLDER, (name) => values[name] ?? name) }]
      : [];
  return [...fill('Logs', templates.logs), ...fill('Trace', templates.trace)];
}
