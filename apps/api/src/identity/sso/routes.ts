// The routes that send a browser to the OpenID provider and receive it back. The state between the two is kept in an
// encrypted cookie.
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { queryOf } from '../../operation/http/parameters.ts';
import type { FeatureFactory } from '../../operation/index.ts';
import { randomCode } from '../../platform/keys/codes.ts';
import type { Services } from '../../platform/services.ts';
import type { SsoSettings } from '../../platform/settings/sso.ts';
import { cookieOptions, readSessionCookie, sessionCookieName, writeSessionCookie } from '../accounts/session-cookie.ts';
import { findSession, startSession } from '../accounts/sessions.ts';
import { writeAudit } from '../audit/trail.ts';
import { admit, SignOnRefusal } from './admit.ts';
import type { OpenIdProvider } from './provider.ts';

const ATTEMPT_SECONDS = 15 * 60;
/**
 * Groups are read only at sign-in. So this is the longest that someone keeps a role in the dashboard after leaving its
 * group.
 */
const SESSION_SECONDS = 12 * 3600;
const PLACE = 'single sign-on';

const attemptShape = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
  next: z.string(),
  endsAt: z.number(),
});
type Attempt = z.output<typeof attemptShape>;

class SignOn {
  readonly #cookie: string;

  constructor(
    private readonly services: Services,
    private readonly sso: SsoSettings,
    private readonly provider: OpenIdProvider,
  ) {
    this.#cookie = `${sessionCookieName(services.settings)}_attempt`;
  }

  async start(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { keys, settings } = this.services;
    // `next` is appended to Harken's own URL, so it cannot redirect to another site.
    const next = /^\/[!-~]{0,1500}$/.exec(queryOf(request.url).get('next') ?? '')?.[0] ?? '/';
    const attempt = {
      state: randomCode(),
      nonce: randomCode(),
      verifier: randomCode(),
      next,
      endsAt: Date.now() + ATTEMPT_SECONDS * 1000,
    };
    const url = await this.provider
      .authorizationUrl(attempt)
      .catch((error: unknown) => this.#providerFailed(request, error));
    const sealed = keys.wrap(Buffer.from(JSON.stringify(attempt)), PLACE).toString('base64url');
    return reply
      .setCookie(this.#cookie, sealed, { ...cookieOptions(settings), maxAge: ATTEMPT_SECONDS })
      .redirect(url, 303);
  }

  async finish(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { db, settings } = this.services;
    const [attempt, query] = [this.#attemptOf(request), queryOf(request.url)];
    if (attempt?.state !== query.get('state') || attempt.endsAt < Date.now()) throw new SignOnRefusal('expired');
    reply.clearCookie(this.#cookie, cookieOptions(settings));
    if (query.get('error') === 'access_denied') throw new SignOnRefusal('denied');
    const identity = await this.provider
      .identify(query, attempt)
      .catch((error: unknown) => this.#providerFailed(request, error));
    const session = await findSession(db, readSessionCookie(request, settings) ?? '');
    const trail = { operation: 'single_sign_on', channel: 'rest', requestId: request.id, ids: [], argumentNames: [] };
    const account = await admit(db, this.sso, identity, session?.person.id).catch(async (error: unknown) => {
      if (error instanceof SignOnRefusal)
        await writeAudit(this.services, { ...trail, personId: error.personId }, error);
      throw error;
    });
    writeSessionCookie(reply, settings, await startSession(db, account, SESSION_SECONDS));
    await writeAudit(this.services, { ...trail, personId: account.id });
    return reply.redirect(settings.publicUrl + attempt.next, 303);
  }

  #attemptOf(request: FastifyRequest): Attempt | undefined {
    try {
      const sealed = Buffer.from(request.cookies[this.#cookie] ?? '', 'base64url');
      return attemptShape.parse(JSON.parse(this.services.keys.unwrap(sealed, PLACE).toString()));
    } catch {
      return undefined;
    }
  }

  #providerFailed({ id }: FastifyRequest, error: unknown): never {
    // Log the OAuth error code, such as invalid_client, because it tells the operator which setting is wrong.
    const said = z.object({ error: z.string().regex(/^\w{1,50}$/) }).safeParse(error).data?.error;
    this.services.log.warn({ error, said, requestId: id }, 'the OpenID provider failed');
    throw new SignOnRefusal('provider');
  }
}

export const sso: FeatureFactory = async (services) => {
  const { sso: chosen, publicUrl } = services.settings;
  if (!chosen) return { handlers: [] };
  const { OpenIdProvider } = await import('./provider.ts');
  const signOn = new SignOn(services, chosen, new OpenIdProvider(chosen, `${publicUrl}/sso/callback`));
  const explaining = (reply: FastifyReply) => (error: unknown) => {
    if (error instanceof SignOnRefusal) return reply.redirect(`${publicUrl}/sign-on-failed#${error.reason}`, 303);
    throw error;
  };
  return {
    handlers: [],
    addRoutes(app) {
      app.get('/sso/start', (request, reply) => signOn.start(request, reply).catch(explaining(reply)));
      app.get('/sso/callback', (request, reply) => signOn.finish(request, reply).catch(explaining(reply)));
    },
  };
};
