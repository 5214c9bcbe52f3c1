import type { JsonObject } from '../json.ts';

/** A handle's label. Its identity is the hex alone. */
export const KINDS = [
  'token',
  'key',
  'secret',
  'password',
  'basic',
  'session',
  'cookie',
  'code',
  'signature',
  'jwt',
  'saml',
  'private-key',
  'card',
  'digest',
  'encoded',
  'email',
] as const;
export type Kind = (typeof KINDS)[number];

/** Follows a handle whose value was percent-encoded once too often, a fault that would otherwise vanish. */
export const ENCODED_TWICE = '~encoded-twice';

export const HANDLE: RegExp = /REDACTED_[a-z][a-z-]{0,23}_[0-9a-f]{12}/g;

export interface Facts {
  /** Names the key that made the handle. Handles under different keys are not comparable. */
  key: string;
  /** Left out for a guessable value. */
  length?: number;
  jwt?: JsonObject;
  saml?: JsonObject;
}

/** The distinct handles in a text. */
export function handlesIn(text: string): string[] {
  const handles = (text.includes('REDACTED_') && text.match(HANDLE)) || [];
  return handles.length > 1 ? [...new Set(handles)] : handles;
}

export function isHandle(text: string): boolean {
  return handlesIn(text)[0] === text;
}

export function kindOf(handle: string): string {
  return handle.slice('REDACTED_'.length, -13);
}

export function identityOf(handle: string): string {
  return handle.slice(-12);
}
