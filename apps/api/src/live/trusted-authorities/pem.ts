// Reads certificates from PEM text as people save it: with any line ends, indented, or inside other text.
import { X509Certificate } from 'node:crypto';
import { clip } from '@harken/analyzer';
import { ApiError } from '../../operation/index.ts';

const BEGIN = /-----BEGIN (?:X509 )?CERTIFICATE-----/;
const CONTENT = /^([^-]*)-----END /;

export interface Certificate {
  readonly pem: string;
  readonly subject: string;
  readonly fingerprint: string;
  readonly expiresAt: Date;
}

const invalid = (message: string): ApiError => new ApiError(400, 'invalid_argument', message);

/** `block` is the text after a BEGIN line. Returns undefined if it does not start with a whole certificate. */
function parse(block: string): X509Certificate | undefined {
  // A certificate that was copied from JSON or from an environment variable has `\n` in place of its line ends.
  const base64 = CONTENT.exec(block)?.[1]?.replace(/\\[rn]|\s/g, '') ?? '';
  try {
    return new X509Certificate(Buffer.from(base64, 'base64'));
  } catch {
    return undefined;
  }
}

function describe(certificate: X509Certificate): Certificate {
  // A server's certificate may have an empty subject, and its names only in an extension.
  const name = certificate.subject ? certificate.subject.split('\n').reverse().join(', ') : certificate.subjectAltName;
  return {
    pem: certificate.toString(),
    subject: clip(name ?? 'No name', 200),
    fingerprint: certificate.fingerprint256,
    expiresAt: new Date(certificate.validTo),
  };
}

/** Returns each certificate once. Its errors never quote the text, which could be a secret. */
export function readCertificates(given: string): Certificate[] {
  // Windows PowerShell saves UTF-16, which has a NUL beside each character when it is read as UTF-8.
  const text = given.replaceAll('\0', '');
  if (/PRIVATE KEY(?: BLOCK)?-----/.test(text))
    throw invalid('This contains a private key, so nothing was saved. Remove the key, and give only the certificates.');
  const blocks = text.split(BEGIN).slice(1);
  if (blocks.length === 0)
    throw invalid(
      'No certificate was found. It must start with "-----BEGIN CERTIFICATE-----". To convert a binary .cer or .der file, run: openssl x509 -inform der -in FILE',
    );
  const certificates = blocks.map((block, at) => {
    const parsed = parse(block);
    const certificate = parsed && describe(parsed);
    if (certificate && !Number.isNaN(certificate.expiresAt.getTime())) return certificate;
    throw invalid(
      `Certificate ${at + 1} of ${blocks.length} is damaged or incomplete, so nothing was saved. Copy it again, with its BEGIN and END lines.`,
    );
  });
  return [...new Map(certificates.map((each) => [each.fingerprint, each])).values()];
}
