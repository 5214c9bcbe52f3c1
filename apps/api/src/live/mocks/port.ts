// The HTTP server of the built-in mock. The first segment of each path is the code of a project's mock space.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Answer, Incoming } from '@harken/analyzer/mock';
import { ApiError, toApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { findRecording, type OpenRecording } from '../recorders/keys.ts';
import { failureAnswer, readIncoming, sendAnswer } from './http.ts';
import { renewRecording, type Space, spaceAt } from './space.ts';
import { MOCK_WORKER } from './worker.ts';

const MAX_UNDER_WAY = 1000;
const TRIES = 5;
const OWN_COOKIE = /^\s*(?:__(?:Host|Secure)-)?harken_/i;
/** These response headers are dropped. A browser applies them to the whole host, which the dashboard may share. */
const HOST_WIDE = /^(?:strict-transport-security|clear-site-data|alt-svc|service-worker-allowed|nel|report-to)$/i;

/**
 * Removes Harken's own cookies from a request. Cookies are not separated by port, so a browser sends the dashboard's
 * session here too.
 */
function withoutOwnCookies(incoming: Incoming): Incoming {
  const others = (line: string): string =>
    line
      .split(';')
      .filter((cookie) => !OWN_COOKIE.test(cookie))
      .join(';')
      .trim();
  const headers = incoming.headers.map(
    ([name, value]) => [name, /^cookie$/i.test(name) ? others(value) : value] as const,
  );
  return { ...incoming, headers: headers.filter(([name, value]) => value !== '' || !/^cookie$/i.test(name)) };
}

function withoutHostWideHeaders(answer: Answer): Answer {
  return {
    ...answer,
    headers: answer.headers.filter(
      ([name, value]) => !HOST_WIDE.test(name) && !(/^set-cookie$/i.test(name) && OWN_COOKIE.test(value)),
    ),
  };
}

export class MockPort {
  /** The reason why the mock is not listening, if it is not. */
  unavailableReason: string | undefined;
  readonly #server: Server = createServer((request, response) => void this.#serve(request, response));
  /** The recordings that are being opened, by project, so that a burst of first requests opens only one. */
  readonly #opening = new Map<number, Promise<OpenRecording | undefined>>();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(private readonly services: Services) {}

  async listen(): Promise<void> {
    const {
      host,
      mock: { port, isPortChosen },
    } = this.services.settings;
    if (port === undefined)
      return void (this.unavailableReason = 'The built-in mock is switched off by HARKEN_MOCK_PORT.');
    await once(this.#server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      this.unavailableReason = `The built-in mock cannot listen on port ${port} (${code}). Choose another with HARKEN_MOCK_PORT, or set that to off.`;
      // Fail only if the operator chose the port. A second service on the same machine should still start when the
      // default port is taken.
      if (isPortChosen) throw new Error(this.unavailableReason);
      this.services.log.warn(this.unavailableReason);
    });
  }

  /** Stops the server. It waits for requests that are being matched, but not for configured delays. */
  async close(): Promise<void> {
    this.#server.close();
    await Promise.race([Promise.allSettled(this.#underWay), once(AbortSignal.timeout(2000), 'abort')]);
    await new Promise(setImmediate);
    this.#server.closeAllConnections();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const answering = this.#answer(request);
    this.#underWay.add(answering);
    try {
      await sendAnswer(
        response,
        withoutHostWideHeaders(await answering.finally(() => this.#underWay.delete(answering))),
      );
    } catch (error) {
      if (request.socket.destroyed || response.headersSent) response.destroy();
      else await sendAnswer(response, failureAnswer(toApiError(error, this.services.log, 'mock')));
    }
  }

  async #answer(request: IncomingMessage): Promise<Answer> {
    const { origin, pathname } = new URL(this.services.settings.mock.publicUrl);
    const { url = '' } = request;
    // Accept the path with or without its prefix, because an ingress may have stripped it.
    const own = pathname !== '/' && url.startsWith(`${pathname}/`) ? url.slice(pathname.length) : url;
    const [, code, rest = ''] = /^\/([\w-]{43})(?=$|[/?])\/?(.*)$/s.exec(own) ?? [];
    if (own === '/healthz') return { status: 200, headers: [], body: Buffer.alloc(0), delay: 0 };
    const busy = new ApiError(503, 'busy', 'The mock is busy. Try again in a moment.');
    if (this.#underWay.size >= MAX_UNDER_WAY) throw busy;
    let incoming: Incoming | undefined;
    for (let tries = 0; tries < TRIES; tries += 1) {
      const space = code === undefined ? undefined : await spaceAt(this.services, code);
      if (!space || space.serverUrl)
        throw new ApiError(404, 'no_mock_here', 'No mock has this address. mockserver_status gives the base URL.');
      incoming ??= withoutOwnCookies(await readIncoming(request, `${origin}/${rest}`));
      const recording = await this.#recordingOf(space);
      const answer =
        recording &&
        (await this.services.workers.run(MOCK_WORKER, 'answer', { space: space.keys, recording, incoming }));
      if (answer) return answer;
    }
    throw busy;
  }

  async #recordingOf(space: Space): Promise<OpenRecording | undefined> {
    const open = space.captureKey === null ? undefined : await findRecording(this.services, space.captureKey);
    if (open) return open;
    const { key } = space.project;
    const opening =
      this.#opening.get(key) ?? renewRecording(this.services, space).finally(() => this.#opening.delete(key));
    this.#opening.set(key, opening);
    return opening;
  }
}
