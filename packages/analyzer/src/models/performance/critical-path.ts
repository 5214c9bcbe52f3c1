// Finds the critical path: the chain of requests that a given request had to wait for.
import { withoutFragment } from '../../http/address.ts';
import { type Entry, headerValue, PHASES } from '../../http/entry.ts';
import { initiatorOf } from '../../http/initiator.ts';
import { isRedirectStatus, redirectsTo } from '../../http/redirects.ts';

/** A longer pause ends a burst of requests, because the next request was waiting for a person or a timer. */
export const QUIET_MS = 500;
/** A script needs up to this many milliseconds between a response and its next request. */
const REACTION_MS = 100;
/** The tolerance for comparing times, because recorders round them. */
const SLACK_MS = 5;
/** On a slow device, a script can run for this long before it sends its first request. */
const START_UP_MS = 3000;
const MAX_STEPS = 200;
const REDIRECTS_READ = 5;
const LEADS_TO_OTHERS = /^(?:document|script|stylesheet|fetch|xhr|other)$/;
/** Recognises images by their URL, because browsers give a favicon the resource type `other`. */
const PICTURE = /^[^?]*\.(?:ico|png|svg|gif)(?:$|\?)/i;

/** The fields of an entry that are needed to place it on a timeline. */
export interface TimedEntry {
  readonly index: number;
  readonly url: string;
  readonly status: number;
  readonly resourceType: string;
  readonly start: number;
  readonly end: number;
}

export interface Step {
  readonly entry: Entry;
  readonly timed: TimedEntry;
  /**
   * How this step is linked to the previous one. `redirect` and `initiator` are recorded in the file, and the others
   * are inferred.
   */
  readonly link?: 'redirect' | 'initiator' | 'timing' | 'referer';
}

type Load = (index: number) => Promise<Entry>;
type Cause = { readonly timed: TimedEntry; readonly link: Step['link'] } | undefined;

export function longestPhase({ timings }: Entry): (typeof PHASES)[number] | undefined {
  return PHASES.filter((phase) => timings[phase]).sort((a, b) => (timings[b] ?? 0) - (timings[a] ?? 0))[0];
}

/**
 * Finds the request that an entry waited for. `earlier` holds the requests that started before it, sorted by end time
 * with the latest first.
 */
async function causeOf(entry: Entry, start: number, earlier: TimedEntry[], load: Load): Promise<Cause> {
  const ended = earlier.filter(({ end }) => end <= start + SLACK_MS && start - end <= QUIET_MS);
  for (const timed of ended.filter(({ status }) => isRedirectStatus(status)).slice(0, REDIRECTS_READ))
    if (redirectsTo(await load(timed.index), entry.url)) return { timed, link: 'redirect' };

  const loading = (urls: (string | undefined)[]): TimedEntry | undefined => {
    const wanted = new Set(urls.flatMap((url) => (url ? withoutFragment(url) : [])));
    return earlier.find(({ url }) => wanted.has(withoutFragment(url)));
  };
  const initiator = initiatorOf(entry);
  const frames = initiator?.stacks.flatMap((stack) => stack.frames) ?? [];
  const recorded = loading([initiator?.source?.url, ...frames.map(({ url }) => url)]);
  const latest = ended.find(({ resourceType, url }) => LEADS_TO_OTHERS.test(resourceType) && !PICTURE.test(url));
  if (recorded && start - recorded.end <= START_UP_MS) {
    // A stack trace names the script that made a request, but not the response that the script was waiting for.
    const wasAwaited = latest && frames.length > 0 && latest.end > recorded.end && start - latest.end <= REACTION_MS;
    if (!wasAwaited) return { timed: recorded, link: 'initiator' };
  }
  if (latest) return { timed: latest, link: 'timing' };
  const page = loading([headerValue(entry.request.headers, 'referer')]);
  return page && start - page.end <= QUIET_MS ? { timed: page, link: 'referer' } : undefined;
}

/** Returns the chain of requests that ends with `last`, by following causes backwards through `others`. */
export async function criticalPath(last: TimedEntry, others: readonly TimedEntry[], load: Load): Promise<Step[]> {
  const steps: Step[] = [];
  let earlier = others.toSorted((a, b) => b.end - a.end);
  for (let next: TimedEntry | undefined = last; next && steps.length < MAX_STEPS; ) {
    const timed: TimedEntry = next;
    earlier = earlier.filter(
      ({ start, index }) => start < timed.start || (start === timed.start && index < timed.index),
    );
    const entry = await load(timed.index);
    const cause = await causeOf(entry, timed.start, earlier, load);
    steps.unshift({ entry, timed, link: cause?.link });
    next = cause?.timed;
  }
  return steps;
}
