// Controls an external MockServer through its REST API.
import type { IncomingMessage } from 'node:http';
import { clip, type Json, type JsonObject, LiveRedactor, objectOf, parseJson, textOf } from '@harken/analyzer';
import type { Expectation } from '@harken/analyzer/mock';
import { type Trust, trustAdviceFor } from '@harken/proxy/trust';
import { ApiError } from '../../platform/api-error.ts';
import { type EgressGuard, portOf } from '../../platform/egress/guard.ts';
import { guardedRequest } from '../../platform/egress/request.ts';
import type { WorkerRunner } from '../../platform/workers/runner.ts';
import type { Backend, Status } from './backend.ts';
import { redactionOf, type SpaceKeys } from './keys.ts';
import type { Found, ReceivedQuery } from './received.ts';
import { MOCK_WORKER } from './worker.ts';

const TIMEOUT_MS = 5000;
const MAX_ANSWER_BYTES = 100 * 2 ** 20;
const PER_CALL = 100;

const serverError = (message: string): ApiError =>
  new ApiError(502, 'MOCKSERVER_ERROR', `MOCKSERVER_ERROR: ${message}`);

async function readText(answer: IncomingMessage): Promise<{ status: number; text: string }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of answer as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_ANSWER_BYTES) throw serverError('its answer is over 100 MiB. Clear its log.');
    chunks.push(chunk);
  }
  return { status: answer.statusCode ?? 0, text: Buffer.concat(chunks).toString() };
}

export class External implements Backend {
  constructor(
    readonly kind: Backend['kind'],
    readonly baseUrl: string,
    private readonly dialler: Pick<EgressGuard, 'dial'>,
    private readonly space: SpaceKeys,
    private readonly workers: WorkerRunner,
    private readonly trust?: Trust,
  ) {}

  async status(): Promise<Status> {
    try {
      const version = textOf(objectOf(await this.#put('status')).version);
      return version
        ? { reachable: true, version: clip(version, 50) }
        : { reachable: false, notes: ['The server at that address is not a MockServer.'] };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { reachable: false, notes: [error.message] };
    }
  }

  async create(expectations: readonly Expectation[], stale: readonly string[] = []): Promise<void> {
    for (const id of stale) await this.#put('clear?type=EXPECTATIONS', { id });
    for (let at = 0; at < expectations.length; at += PER_CALL)
      await this.#put('expectation', expectations.slice(at, at + PER_CALL));
  }

  async list(): Promise<Expectation[]> {
    return (await this.#retrieve('ACTIVE_EXPECTATIONS'))
      .map(objectOf)
      .map(({ id, priority, httpRequest, httpResponse, httpError, times, timeToLive }) => ({
        id: textOf(id),
        priority: Number(priority ?? 0),
        httpRequest: objectOf(httpRequest),
        httpResponse: httpResponse === undefined ? undefined : objectOf(httpResponse),
        httpError: httpError === undefined ? undefined : objectOf(httpError),
        times: objectOf(times),
        timeToLive: objectOf(timeToLive),
      }));
  }

  async find(id: string): Promise<Expectation | undefined> {
    return (await this.list()).find((expectation) => expectation.id === id);
  }

  async remove(id: string): Promise<void> {
    await this.#put('clear?type=EXPECTATIONS', { id });
  }

  async received(question: ReceivedQuery): Promise<Found & { note?: string }> {
    const isAll = Object.keys(question.matcher).length === 0;
    const matching = await this.#retrieve('REQUESTS', question.matcher);
    // Fetch all requests, not only the matching ones. A value that one request shows to be a secret may appear in
    // another under a harmless name.
    const [all, expectations] = await Promise.all([
      isAll ? matching : this.#retrieve('REQUESTS'),
      question.limit > 0 ? this.list() : [],
    ]);
    const found = await this.workers.run(MOCK_WORKER, 'findLogged', {
      ...question,
      space: this.space,
      origin: new URL(this.baseUrl).origin,
      all,
      matching,
      expectations,
    });
    return {
      ...found,
      note:
        found.items.length > 0
          ? 'Matches are shown for the expectations that MockServer has now, which may differ from those it had at the time.'
          : undefined,
    };
  }

  async clear(matcher: JsonObject, type: string): Promise<void> {
    await this.#put(`clear?type=${type}`, Object.keys(matcher).length > 0 ? matcher : undefined);
  }

  async reset(): Promise<void> {
    await this.#put('reset');
  }

  async #retrieve(type: string, matcher: JsonObject = {}): Promise<Json[]> {
    const found = await this.#put(
      `retrieve?type=${type}&format=JSON`,
      Object.keys(matcher).length > 0 ? matcher : undefined,
    );
    if (Array.isArray(found)) return found;
    throw serverError('its response is not a list. Check that this is a MockServer.');
  }

  async #put(path: string, body?: object): Promise<Json | undefined> {
    const url = new URL(`${this.baseUrl}/mockserver/${path}`);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const outgoing = {
      method: 'PUT',
      headers: { 'content-type': 'application/json; charset=utf-8' },
      body: JSON.stringify(body),
      signal,
      trust: this.trust,
    };
    const { status, text } = await guardedRequest(this.dialler, url, outgoing, readText).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code === 'MOCKSERVER_ERROR') throw error;
        const cause = signal.aborted
          ? `no answer within ${TIMEOUT_MS / 1000} s`
          : error instanceof ApiError
            ? error.message.replace(/\.$/, '')
            : (error.code ?? 'the connection broke');
        throw new ApiError(
          502,
          'CONNECTION_FAILED',
          `CONNECTION_FAILED: MockServer at ${url.hostname}:${portOf(url)} cannot be reached (${cause}). ${trustAdviceFor(error, this.trust) ?? 'Check that it runs there.'}`,
        );
      },
    );
    if (status < 300) return parseJson(text);
    // MockServer's error quotes the whole request before the actual problem, so keep only the problem.
    const said = (/schema validation errors:(.*)/s.exec(text)?.[1] ?? text)
      .replace(/^\s*at .*$|^.* is missing, but is required, if .*$/gm, '')
      .replace(/\s+/g, ' ')
      .trim();
    const redactor = new LiveRedactor({ ...redactionOf(this.space), onSecret: () => undefined });
    throw serverError(`it answered ${status}${said && `: ${clip(redactor.redactText(said.slice(0, 5000)), 500)}`}`);
  }
}
