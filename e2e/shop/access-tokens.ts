import type { FastifyReply, FastifyRequest } from 'fastify';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { Store } from './store.ts';

export async function issueToken(store: Store): Promise<object> {
  const seconds = store.faults.has('short-token') ? 3 : 900;
  const token = await new SignJWT({ scope: 'profile orders' })
    .setProtectedHeader({ alg: 'HS256', kid: 'shop-1' })
    .setIssuer('shop.test')
    .setAudience('api.shop.test')
    .setSubject('shopper-1')
    .setIssuedAt()
    .setExpirationTime(`${seconds}s`)
    .sign(store.signingKey);
  store.secrets.add(token);
  return { access_token: token, token_type: 'Bearer', expires_in: seconds };
}

/** Returns a hook that refuses a request without a valid token. */
export function requireToken(store: Store): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  return async (request, reply) => {
    try {
      await jwtVerify(request.headers.authorization?.replace(/^Bearer /, '') ?? '', store.signingKey);
    } catch (error) {
      const message = `The access token ${error instanceof errors.JWTExpired ? 'has expired' : 'is not valid'}`;
      await reply
        .code(401)
        .header('www-authenticate', `Bearer error="invalid_token", error_description="${message}"`)
        .send({ error: { code: 'invalid_token', message } });
    }
  };
}
