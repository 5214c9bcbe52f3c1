// Verifies servers against extra certificate authorities, in addition to those that Node trusts.
import { readFileSync } from 'node:fs';
import { createSecureContext, type SecureContext, type SecureContextOptions } from 'node:tls';

const MAX_CONTEXTS = 20;
/** OpenSSL's errors for a chain that does not lead to a trusted authority. */
const UNKNOWN_AUTHORITY =
  /^(?:UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT(?:_LOCALLY)?|DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|CERT_UNTRUSTED)$/;

export interface Trust {
  /** The extra certificates, each in PEM format. */
  readonly certificates: readonly string[];
  /** A sentence that says how to trust another authority. It is added to the error for an unknown one. */
  readonly advice: string;
}

/** Making a context copies all of Node's roots, which takes too long to repeat for each connection. */
const contexts = new Map<string, SecureContext>();

/** Node 20 leaves this file out when it copies its roots. It ignores a file that it cannot read, and so do we. */
function fromEnvironment(): string[] {
  const file = process.env.NODE_EXTRA_CA_CERTS;
  try {
    return file ? [readFileSync(file, 'utf8')] : [];
  } catch {
    return [];
  }
}

/** Returns undefined if there is nothing to add, so that Node uses its default context. */
export function secureContextFor(trust: Trust | undefined): SecureContext | undefined {
  if (!trust?.certificates.length) return undefined;
  const key = trust.certificates.join('');
  const known = contexts.get(key);
  if (known) return known;
  // People often have only their company's issuing authority, or the server's own certificate, and not the root.
  const options: SecureContextOptions = { allowPartialTrustChain: true };
  const created = createSecureContext(options);
  // The `ca` option would replace the default roots, and Node cannot list them when they come from OpenSSL's store.
  const native = created.context as { addCACert: (pem: string) => void };
  for (const pem of [...fromEnvironment(), ...trust.certificates]) native.addCACert(pem);
  if (contexts.size >= MAX_CONTEXTS) contexts.clear();
  contexts.set(key, created);
  return created;
}

/** Returns the advice if trusting another authority could fix this error. */
export function trustAdviceFor(error: unknown, trust: Trust | undefined): string | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return UNKNOWN_AUTHORITY.test(code) ? trust?.advice : undefined;
}
