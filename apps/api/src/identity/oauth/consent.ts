// Handles a person's consent to an OAuth client. They give it in the dashboard, and it is valid only in the browser
// that started the request.
import { randomUUID } from 'node:crypto';
import { allowConnection, denyConnection, getConnectionRequest, SCOPES } from '@harken/contract';
import type { Interaction, InteractionResults, Provider } from 'oidc-provider';
import { z } from 'zod';
import { ApiError, type Handler, handle } from '../../operation/index.ts';
import { hashCode, randomCode } from '../../platform/keys/codes.ts';
import type { Services } from '../../platform/services.ts';
import { pathPrefix } from '../../platform/settings/settings.ts';
import { grantableScopes } from '../tokens/rows.ts';
import { addConnection } from './connections.ts';
import { Records } from './records.ts';

const ANSWER_SECONDS = 60;

const asked = z.object({
  client_id: z.string(),
  // Normalize the URI as a browser would. That escapes characters which could reverse the page's text, imitate another
  // host or be refused by Postgres.
  redirect_uri: z.string().transform((uri) => new URL(uri).href),
  resource: z.string().or(z.array(z.string())),
  asked_scope: z.string().default(''),
});

const answer = z.object({
  request: z.string(),
  allowed: z
    .object({
      id: z.string(),
      name: z.string(),
      projectKey: z.number(),
      personId: z.string(),
      scopes: z.array(z.enum(SCOPES)),
    })
    .optional(),
  passwordDigest: z.string().optional(),
});

export const requestGone = (): ApiError =>
  new ApiError(
    404,
    'request_not_found',
    'This request was answered already, has expired, or began in another browser. Connect again from the client.',
  );

async function findRequest(provider: Provider, id: string): Promise<z.output<typeof getConnectionRequest.output>> {
  const params = asked.safeParse((await provider.Interaction.find(id))?.params).data;
  const client = params && (await provider.Client.find(params.client_id).catch(() => undefined));
  if (!params || !client) throw requestGone();
  // The client's name is shown on the consent page. Remove control characters and limit its length, so that it cannot
  // distort or hide the rest of the sentence.
  const name = (client.clientName ?? '').replaceAll(/[\p{C}\s]+/gu, ' ').trim();
  return {
    name: name.slice(0, 100).toWellFormed() || 'Unnamed client',
    publisher: URL.parse(params.client_id)?.host ?? null,
    redirectUri: params.redirect_uri,
    askedScopes: SCOPES.filter((scope) => params.asked_scope.split(' ').includes(scope)),
  };
}

/**
 * Returns a digest of the person's password hash. A consent stores it, so that changing the password cancels a consent
 * which the client has not collected yet.
 */
async function passwordDigestOf({ sql }: Services, personId: string): Promise<string> {
  const [person] = await sql<{ hash: string }[]>`select password_hash as hash from people where id = ${personId}`;
  return hashCode(person?.hash ?? '').toString('hex');
}

export function consentHandlers(services: Services, provider: () => Promise<Provider>): Handler[] {
  // The browser that started the request has a cookie, and the browser that gave consent gets this code. Both are
  // needed to finish, so forwarding the consent page to someone else does not work.
  const saveAnswer = async (given: z.output<typeof answer>): Promise<{ url: string }> => {
    const code = randomCode();
    await new Records(services, 'Answer').put(code, given, ANSWER_SECONDS);
    return { url: `${pathPrefix(services.settings)}/connect/${given.request}/answer?code=${code}` };
  };
  return [
    handle(getConnectionRequest, async ({ request }) => findRequest(await provider(), request)),

    handle(allowConnection, async (input, context) => {
      const scopes = grantableScopes(context, input.scopes);
      const { name } = await findRequest(await provider(), input.request);
      const id = randomUUID();
      context.auditIds(id);
      const allowed = { id, name, projectKey: context.project.key, personId: context.person.id, scopes };
      return saveAnswer({
        request: input.request,
        allowed,
        passwordDigest: await passwordDigestOf(services, allowed.personId),
      });
    }),

    handle(denyConnection, async ({ request }) => {
      await findRequest(await provider(), request);
      return saveAnswer({ request });
    }),
  ];
}

/** Looks up the person's decision by its code, and converts it into the result that the provider needs to continue. */
export async function applyAnswer(
  services: Services,
  provider: Provider,
  interaction: Interaction,
  code: string,
): Promise<InteractionResults> {
  const answers = new Records(services, 'Answer');
  const given = answer.safeParse((await answers.find(code))?.payload).data;
  if (given?.request !== interaction.uid || !(await answers.consume(code))) throw requestGone();
  const { allowed } = given;
  if (!allowed) return { error: 'access_denied', error_description: 'The request was denied.' };
  if (given.passwordDigest !== (await passwordDigestOf(services, allowed.personId))) throw requestGone();

  const params = asked.parse(interaction.params);
  await addConnection(services, { ...allowed, redirectUri: params.redirect_uri });
  await new Records(services, 'Client').keepForever(params.client_id);
  const grant = new provider.Grant({ accountId: allowed.personId, clientId: params.client_id });
  grant.jti = allowed.id;
  const withheld = SCOPES.filter((scope) => !allowed.scopes.includes(scope));
  for (const resource of [params.resource].flat()) {
    grant.addResourceScope(resource, allowed.scopes.join(' '));
    if (withheld.length > 0) grant.rejectResourceScope(resource, withheld.join(' '));
  }
  return { login: { accountId: allowed.personId, remember: false }, consent: { grantId: await grant.save() } };
}
