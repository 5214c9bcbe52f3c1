import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { pathPrefix, type Settings } from '../../platform/settings/settings.ts';
import { SESSION_SECONDS } from './sessions.ts';

const isSecure = ({ publicUrl }: Settings): boolean => publicUrl.startsWith('https:');

/**
 * The `__Host-` prefix stops a sibling subdomain from setting the session cookie. Browsers allow that prefix only for a
 * cookie on the root path.
 */
export function sessionCookieName(settings: Settings): string {
  if (!isSecure(settings)) return 'harken_session';
  return pathPrefix(settings) === '' ? '__Host-harken_session' : '__Secure-harken_session';
}

export function readSessionCookie(request: FastifyRequest, settings: Settings): string | undefined {
  return request.cookies[sessionCookieName(settings)];
}

export function cookieOptions(settings: Settings): CookieSerializeOptions {
  return { httpOnly: true, sameSite: 'lax', secure: isSecure(settings), path: pathPrefix(settings) || '/' };
}

export function writeSessionCookie(reply: FastifyReply, settings: Settings, code: string | null): void {
  const name = sessionCookieName(settings);
  const options = cookieOptions(settings);
  if (code === null) reply.clearCookie(name, options);
  else reply.setCookie(name, code, { ...options, maxAge: SESSION_SECONDS });
}
