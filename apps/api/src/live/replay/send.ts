// Sends a replay's requests one after another, and stores each with its response in a new capture.
import {
  type Entry,
  identityOf,
  type LearnedSecret,
  learnedSecretOf,
  readRecorded,
  redirectOf,
} from '@harken/analyzer';
import { BATCH_VERSION, type Batch, RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import {
  FreshValues,
  mayRestore,
  originIn,
  type SecretScope,
  type SendableRequest,
  sendableOf,
} from '@harken/analyzer/replay';
import type { ActionLimits } from '@harken/contract';
import { Dialler, ReplayUpstreams, type Trust } from '@harken/proxy';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import { egressLimits } from '../../platform/egress/guard.ts';
import { guardedRoute } from '../../platform/egress/route.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { enforceReplayRate, isListed } from '../action-limits/limits.ts';
import { changeRecording } from '../recorders/writer.ts';
import type { Step } from './plan.ts';

const REQUEST_MS = 30_000;
export const REPLAY_MS = 120_000;
const MAX_REDIRECTS = 5;
/** The only headers that are kept when a redirect leads to another origin. */
const HARMLESS = /^(?:accept|accept-language|user-agent)$/i;

export interface ReplayContext {
  readonly source: StoredCapture;
  /** The key of the capture that receives the results. */
  readonly key: number;
  readonly limits: ActionLimits;
  readonly trust: Trust;
  /** The secrets by handle, or a sentence that says why they are not available. */
  readonly originals: Map<string, string> | string;
  readonly followRedirects: boolean;
}

/** Builds the request that follows a redirect. Returns undefined if that would send the body to another origin. */
function redirected(request: SendableRequest, { status }: Entry, url: string): SendableRequest | undefined {
  const [isSame, keepsBody] = [originIn(url) === originIn(request.url), status === 307 || status === 308];
  if (!isSame && keepsBody && request.body) return undefined;
  const headers = request.headers.filter(([name]) =>
    isSame ? keepsBody || !/^content-/i.test(name) : HARMLESS.test(name),
  );
  return keepsBody
    ? { ...request, url, headers }
    : { method: request.method === 'HEAD' ? 'HEAD' : 'GET', url, headers, notes: [] };
}

export class Sender {
  readonly notes: Set<string> = new Set();
  /** The step that produced each entry of the new capture. It is undefined for an entry that followed a redirect. */
  readonly sent: (Step | undefined)[] = [];
  readonly #carried = new FreshValues();
  /** Every secret that has been sent, so that it can be redacted if a later response repeats it. */
  readonly #known: LearnedSecret[] = [];
  readonly #upstreams: ReplayUpstreams;
  readonly #deadline = Date.now() + REPLAY_MS;

  constructor(
    private readonly context: ProjectContext,
    private readonly sending: ReplayContext,
  ) {
    const { services } = context;
    const route = guardedRoute(egressLimits(services), services.settings.proxy.upstream);
    this.#upstreams = new ReplayUpstreams(new Dialler({ ...route, trust: () => sending.trust }));
  }

  async run(steps: readonly Step[]): Promise<void> {
    try {
      for (const [done, step] of steps.entries()) {
        if (Date.now() > this.#deadline || this.context.signal.aborted) {
          this.notes.add(`The replay timed out or was cancelled after ${done} of ${steps.length} requests.`);
          break;
        }
        this.context.report(`Sending request ${done + 1} of ${steps.length}`);
        await this.#replay(step);
      }
      await this.#store({ events: [], final: true });
    } finally {
      this.#upstreams.close();
    }
  }

  async #replay(step: Step): Promise<void> {
    const { recorded, edited, scope } = step;
    const { originals, limits, followRedirects } = this.sending;
    const request = sendableOf(edited, (handle, header) => {
      const value =
        this.#carried.valueFor(handle, edited.url, scope, header) ??
        (mayRestore(scope, header) && typeof originals !== 'string' ? originals.get(identityOf(handle)) : undefined);
      if (value !== undefined) this.#known.push(learnedSecretOf(handle, value));
      else {
        const why = !mayRestore(scope, header)
          ? scope.because
          : typeof originals === 'string'
            ? originals
            : 'the uploaded file was already redacted';
        this.notes.add(`Handles were sent instead of secrets, because ${why}.`);
      }
      return value;
    });
    for (const note of request.notes) this.notes.add(note);
    let live = await this.#sendAndStore(request, step, scope);
    this.#carried.take(recorded, live);

    for (let [hops, last] = [0, request]; followRedirects; hops += 1) {
      const url = redirectOf(live);
      if (!url) break;
      const next = hops < MAX_REDIRECTS && isListed(limits, url) ? redirected(last, live, url) : undefined;
      const mayGo =
        next &&
        (await enforceReplayRate(this.context, 1).then(
          () => true,
          (error: unknown) => (error instanceof ApiError ? false : Promise.reject(error)),
        ));
      if (!next || !mayGo) {
        this.notes.add(
          `A redirect was not followed. Either its host is not in the allowed list, or it would send a body to another origin, or there were too many redirects.`,
        );
        break;
      }
      const onward: SecretScope =
        originIn(url) === originIn(request.url)
          ? scope
          : { secrets: 'none', ownSecrets: scope.ownSecrets ?? scope.secrets };
      [last, live] = [next, await this.#sendAndStore(next, undefined, onward)];
      this.#carried.take(
        { ...recorded, response: { ...recorded.response, headers: [], body: { state: 'empty' } } },
        live,
      );
    }
  }

  async #sendAndStore(request: SendableRequest, step: Step | undefined, scope: SecretScope): Promise<Entry> {
    const headers = this.#carried.withCookies(request.url, request.headers, scope);
    const exchange = await this.#upstreams.send(
      { ...request, headers },
      RECORDING_DEFAULTS,
      AbortSignal.timeout(REQUEST_MS),
    );
    const entry = {
      ...exchange.toEntry(),
      _replayOf: step && { capture: this.sending.source.id, index: step.recorded.index },
    };
    await this.#store({ events: [{ type: 'finish', id: this.sent.length, entry }] });
    this.sent.push(step);
    return readRecorded(entry, RECORDING_DEFAULTS.maxBodyBytes);
  }

  async #store(part: Pick<Batch, 'events' | 'final'>): Promise<void> {
    const batch: Batch = { version: BATCH_VERSION, recorder: 'replay', sequence: this.sent.length + 1, ...part };
    const stored = await changeRecording(this.context.services, this.sending.key, {
      type: 'batch',
      json: Buffer.from(JSON.stringify(batch)),
      known: this.#known,
    });
    if (!stored)
      throw new ApiError(
        409,
        'recording_closed',
        "The replay's capture was deleted, or its token revoked, while it ran.",
      );
  }
}
