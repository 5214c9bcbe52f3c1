// An OAuth client and its user's browser, written with plain requests so that a test can get any step wrong on purpose.
import { createHash } from 'node:crypto';
import { allowConnection, type Scope } from '@harken/contract';
import { z } from 'zod';
import type { TestPerson } from './callers.ts';

export const REDIRECT = 'https://client.example.test/callback';

const VERIFIER = 'a-made-up-verifier-that-is-long-enough-for-pkce';
const body = z.record(z.string(), z.unknown());

type Fields = Record<string, string>;

export interface Reply {
  readonly status: number;
  readonly body: Record<string, unknown>;
}

/** A minimal browser that keeps cookies and does not follow redirects. */
export class Browser {
  readonly #cookies = new Map<string, string>();

  async open(url: string): Promise<Response> {
    const cookie = Array.from(this.#cookies, (pair) => pair.join('=')).join('; ');
    const response = await fetch(url, { redirect: 'manual', headers: { cookie } });
    for (const line of response.headers.getSetCookie()) {
      const [name = '', value = ''] = line.split(/[=;]/);
      this.#cookies.set(name, value);
    }
    return response;
  }

  async next(url: string): Promise<string> {
    const response = await this.open(url);
    const location = response.headers.get('location');
    if (location === null) throw new Error(`${response.status} ${await response.text()}`);
    return new URL(location, url).href;
  }
}

export class OauthClient {
  id = '';

  constructor(private readonly url: string) {}

  async register(metadata: object = {}): Promise<Reply> {
    const usual = {
      client_name: 'Agent',
      redirect_uris: [REDIRECT],
      grant_types: ['authorization_code', 'refresh_token'],
    };
    const reply = await this.#post('register', JSON.stringify({ ...usual, ...metadata }), {
      'content-type': 'application/json',
    });
    this.id = String(reply.body.client_id);
    return reply;
  }

  /** An empty value leaves its parameter out. */
  authorizationUrl(changes: Fields = {}): string {
    const parameters = {
      client_id: this.id,
      redirect_uri: REDIRECT,
      response_type: 'code',
      code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
      code_challenge_method: 'S256',
      ...changes,
    };
    return `${this.url}/oauth/authorize?${new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString()}`;
  }

  /** Starts an authorization, and returns the id of the request on the consent page. */
  async ask(browser: Browser, changes?: Fields): Promise<string> {
    return (await browser.next(this.authorizationUrl(changes))).split('/').at(-1) ?? '';
  }

  async code(person: TestPerson, scopes: Scope[] = ['read'], changes?: Fields): Promise<string> {
    const browser = new Browser();
    const { url } = await person.call(allowConnection, { request: await this.ask(browser, changes), scopes });
    const back = await browser.next(await browser.next(new URL(url, this.url).href));
    return new URL(back).searchParams.get('code') ?? '';
  }

  exchange(code: string, changes?: Fields): Promise<Reply> {
    return this.form('token', {
      grant_type: 'authorization_code',
      code,
      redirect_uri: REDIRECT,
      code_verifier: VERIFIER,
      ...changes,
    });
  }

  refresh(token: unknown, changes?: Fields): Promise<Reply> {
    return this.form('token', { grant_type: 'refresh_token', refresh_token: String(token), ...changes });
  }

  form(endpoint: string, fields: Fields): Promise<Reply> {
    return this.#post(endpoint, new URLSearchParams({ client_id: this.id, ...fields }));
  }

  async #post(endpoint: string, sent: string | URLSearchParams, headers?: Fields): Promise<Reply> {
    const response = await fetch(`${this.url}/oauth/${endpoint}`, { method: 'POST', body: sent, headers });
    return { status: response.status, body: body.parse(JSON.parse((await response.text()) || '{}')) };
  }
}
