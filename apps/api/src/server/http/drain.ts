import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const POLL_MS = 20;

/** Lets the calls that are under way finish before the service stops. */
export class Drain {
  isDraining = false;
  #underWay = 0;

  constructor(private readonly app: FastifyInstance) {
    app.server.on('request', (_request: IncomingMessage, response: ServerResponse) => {
      this.#underWay += 1;
      response.once('close', () => (this.#underWay -= 1));
    });
  }

  get underWay(): number {
    return this.#underWay;
  }

  /**
   * Waits up to `seconds` for running calls. New connections are refused at once, so that a load balancer tries another
   * replica.
   */
  async close(seconds: number): Promise<void> {
    const closed = this.app.close();
    const deadline = Date.now() + seconds * 1000;
    do await sleep(POLL_MS);
    while (this.#underWay > 0 && Date.now() < deadline);
    // Close the remaining connections. Otherwise Node would wait for any connection that a browser opened and never
    // used.
    const cutting = setInterval(() => this.app.server.closeAllConnections(), POLL_MS);
    await closed.finally(() => clearInterval(cutting));
  }
}
