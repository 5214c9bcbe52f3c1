// The chain of requests that another one had to wait for.
import { withoutFragment } from '../address.ts';
import { type Entry, headerValue, PHASES } from '../entry.ts';
import { initiatorOf, redirectOf } from '../initiator.ts';

/** A pause longer than this ends a burst of requests: what follows waited for a person or a timer. */
export const QUIET_MS = 500;
/** A script needs about this long between an answer and its next request. */
const REACTION_MS = 100;
/** Recorders round their times. */
const SLACK_MS = 5;
/** A slow device can take this long to run a script before its first request. */
const START_UP_MS = 3000;
const MAX_STEPS = 200;
const REDIRECTS_READ = 5;
const LEADS_TO_OTHERS = /^(?:document|script|stylesheet|fetch|xhr|other)$/;
/** Browsers give a favicon the type `other`. */
const PICTURE = /^[^?]*\.(?:ico|png|svg|gif)(?:$|\?)/i;

export interface Timed {
  readonly index: number;
  readonly url: string;
  readonly status: number;
  readonly resourceType: string;
  readonly start: number;
  readonly end: number;
}

export interface Step {
  readonly entry: Entry;
  readonly timed: Timed;
  /** What ties it to the step before. The first two are recorded in the file, and the others inferred. */
  readonly link?: 'redirect' | 'initiator' | 'timing' | 'referer';
}

type Load = (index: number) => Promise<Entry>;
type Cause = { readonly timed: Timed; readonly link: Step['link'] } | undefined;

export function longestPhase({ timings }: Entry): (typeof PHASES)[number] | undefined {
  return PHASES.filter((phase) => timings[phase]).sort((a, b) => (timings[b] ?? 0) - (timings[a] ?? 0))[0];
}

/** `earlier` started before the entry, and is sorted by end, the latest first. */
async function causeOf(entry: Entry, start: number, earlier: Timed[], load: Load): Promise<Cause> {
  const ended = earlier.filter(({ end }) => end <= start + SLACK_MS && start - end <= QUIET_MS);
  for (const timed of ended
    .filter(({ status }) => status >= 300 && status < 400 && status !== 304)
    .slice(0, REDIRECTS_READ))
    if (withoutFragment(redirectOf(await load(timed.index)) ?? '') === withoutFragment(entry.url))
      return { timed, link: 'redirect' };

  const loading = (urls: (string | undefined)[]): Timed | undefined => {
    const wanted = new Set(urls.flatMap((url) => (url ? withoutFragment(url) : [])));
    return earlier.find(({ url }) => wanted.has(withoutFragment(url)));
  };
  const initiator = initiatorOf(entry);
  const frames = initiator?.stacks.flatMap((stack) => stack.frames) ?? [];
  const recorded = loading([initiator?.source?.url, ...frames.map(({ url }) => url)]);
  const latest = ended.find(({ resourceType, url }) => LEADS_TO_OTHERS.test(resourceType) && !PICTURE.test(url));
  if (recorded && start - recorded.end <= START_UP_MS) {
    // A stack names the script that made a request, and not the answer that the script was waiting for.
    const wasAwaited = latest && frames.length > 0 && latest.end > recorded.end && start - latest.end <= REACTION_MS;
    if (!wasAwaited) return { timed: recorded, link: 'initiator' };
  }
  if (latest) return { timed: latest, link: 'timing' };
  const page = loading([headerValue(entry.request.headers, 'referer')]);
  return page && start - page.end <= QUIET_MS ? { timed: page, link: 'referer' } : undefined;
}

/** Walks back from `last` through the others. The path ends with `last`. */
export async function criticalPath(last: Timed, others: readonly Timed[], load: Load): Promise<Step[]> {
  const steps: Step[] = [];
  let earlier = others.toSorted((a, b) => b.end - a.end);
  for (let next: Timed | undefined = last; next && steps.length < MAX_STEPS; ) {
    const timed: Timed = next;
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
