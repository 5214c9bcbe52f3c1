// Summarises the certificate that a server sent.
import { type Name, SubjectAlternativeNameExtension, X509Certificate } from '@peculiar/x509';
import { clip } from '../../base/clip.ts';
import { type Json, textOf } from '../../base/json.ts';
import { memoizeTexts } from '../../base/memoize.ts';
import type { Certificate } from '../../http/connection-report.ts';

const MAX_LENGTH = 200;

function nameOf(name: Name): string {
  const [[common], [organisation]] = [name.getField('CN'), name.getField('O')];
  const isRepeated = !organisation || common?.includes(organisation);
  return clip(common && !isRepeated ? `${common} (${organisation})` : (common ?? organisation ?? ''), MAX_LENGTH);
}

const summaryOf = memoizeTexts((pem): Omit<Certificate, 'chainLength'> | undefined => {
  try {
    const certificate = new X509Certificate(pem);
    const hosts = certificate.getExtension(SubjectAlternativeNameExtension)?.names.items ?? [];
    return {
      subject: nameOf(certificate.subjectName),
      issuer: nameOf(certificate.issuerName),
      hosts: clip(
        hosts.flatMap(({ type, value }) => (type === 'dns' || type === 'ip' ? value : [])).join(', '),
        MAX_LENGTH,
      ),
      validFrom: certificate.notBefore.toISOString(),
      validTo: certificate.notAfter.toISOString(),
    };
  } catch {
    return undefined;
  }
}, 200);

/** `chain` is a list of PEM texts that begins with the server's own certificate. Returns undefined if that is damaged. */
export function certificateIn(chain: Json | undefined): Certificate | undefined {
  if (!Array.isArray(chain)) return undefined;
  const summary = summaryOf(textOf(chain[0]));
  return summary && { ...summary, chainLength: chain.length };
}
