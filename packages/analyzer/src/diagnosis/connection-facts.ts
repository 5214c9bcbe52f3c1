// Writes the facts that a NetLog adds to a failure.
import { inlineCode } from '../base/format.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';

function credentialsFact(stripped: string | undefined): string {
  return stripped
    ? `It sent ${inlineCode(stripped)}. The NetLog has no values for those.`
    : 'The NetLog shows that it sent no Cookie or Authorization header.';
}

export function connectionFacts({ connection, source, status }: DiagnosisEntry): (string | false | undefined)[] {
  if (!connection) return [];
  const { detail, unresolved, dnsServers, proxy, proxyScriptError, attempts, certificate } = connection;
  const isAboutCertificate = source.error?.includes('ERR_CERT');
  return [
    detail && `The browser's reason: ${inlineCode(detail, 200)}.`,
    proxyScriptError &&
      `The proxy script (PAC) failed with ${inlineCode(proxyScriptError)}, so the browser connected directly.`,
    unresolved &&
      `${inlineCode(unresolved)} did not resolve.${dnsServers ? ` The device's DNS servers are ${inlineCode(dnsServers)}.` : ''}`,
    attempts && `The browser could not connect to ${inlineCode(attempts)}.`,
    proxy && !connection.tunnel && `The browser chose the proxy ${inlineCode(proxy)} for it.`,
    certificate &&
      (isAboutCertificate || certificate.isPublic === false) &&
      `The certificate is for ${inlineCode(certificate.hosts || certificate.subject, 60)}, from ${inlineCode(certificate.issuer, 70)}, and valid from ${certificate.validFrom.slice(0, 10)} to ${certificate.validTo.slice(0, 10)}.${isAboutCertificate ? '' : ' That is no public authority.'}`,
    connection.isStripped && (status === 401 || status === 403) && credentialsFact(connection.strippedFromRequest),
  ];
}
