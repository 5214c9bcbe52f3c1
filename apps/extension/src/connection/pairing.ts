// The pairing: the service's address and the secret that identifies this browser. This is the only data that is saved
// to disk.
import type { BrowserState, Operation } from '@harken/contract';
import { createClient, outputOf } from '@harken/contract/client';
import { originOf } from '../text.ts';

const CALL_MS = 120_000;

export interface Pairing {
  readonly service: string;
  readonly secret: string;
  /** The SHA-256 hash of the secret, which the user approves in the dashboard. */
  readonly key: string;
  readonly askedAt: number;
  /** Absent until the pairing has been approved. */
  readonly account?: Pick<BrowserState, 'project' | 'email'>;
}

export let pairing: Pairing | undefined;

export async function loadPairing(): Promise<void> {
  ({ pairing } = await chrome.storage.local.get<{ pairing?: Pairing }>('pairing'));
}

export async function setPairing(next: Pairing | undefined): Promise<void> {
  pairing = next;
  await (next ? chrome.storage.local.set({ pairing }) : chrome.storage.local.remove('pairing'));
}

const hexOf = (bytes: Uint8Array): string => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const randomHex = (bytes: number): string => hexOf(crypto.getRandomValues(new Uint8Array(bytes)));

export async function newPairing(service: string): Promise<Pairing> {
  const secret = randomHex(32);
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(secret));
  return { service, secret, key: hexOf(new Uint8Array(hash)), askedAt: Date.now() };
}

/**
 * Returns true for Harken's own pages. They are never recorded or scripted, because the dashboard can reveal secrets
 * and approve agents' requests.
 */
export function isService(url: string): boolean {
  return pairing !== undefined && originOf(url) === originOf(pairing.service);
}

/** Calls an operation that is authorized by a link code rather than by a token. */
export async function callWithLink<Declared extends Operation>(
  service: string,
  operation: Declared,
  input: { readonly link: string } & Record<string, unknown>,
  body?: string,
): ReturnType<typeof outputOf<Declared['output']>> {
  const signal = AbortSignal.timeout(CALL_MS);
  return outputOf<Declared['output']>(
    operation,
    await createClient({ baseUrl: service }).send(operation, input, { body, signal }),
  );
}

export function socketUrl(service: string, { route }: Operation, link: string): string {
  return service.replace(/^http/, 'ws') + route.path.replace(':link', link);
}
