// GET https://api.shop.test/cart → net::ERR_CERT_AUTHORITY_INVALID
// The NetLog has the certificate, and its issuer is the company's inspecting proxy

import { inlineCode } from '../../base/format.ts';
import type { Certificate } from '../../http/connection-report.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import type { Judgement, Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

/** Matches the names under which inspecting proxies, web filters and antivirus programs issue certificates. */
const INSPECTOR =
  /inspect|intercept|decrypt|\bmitm|proxy|firewall|gateway|filter|antivirus|web.?shield|zscaler|netskope|goskope|forti(?:net|gate)|palo ?alto|umbrella|blue ?coat|forcepoint|websense|sophos|sonicwall|watchguard|barracuda|check ?point|menlo|iboss|kaspersky|\beset\b|avast|\bavg\b|bitdefender|mcafee|skyhigh|fiddler|charles|portswigger/i;
const PUBLIC_AUTHORITY =
  /let's encrypt|digicert|sectigo|comodo|globalsign|go ?daddy|starfield|geotrust|thawte|rapidssl|entrust|zerossl|google trust|amazon|ssl corp|certum/i;

type Reason = Pick<Judgement, 'title' | 'fix' | 'alternatives'> & {
  readonly because: string;
  readonly isGuess?: boolean;
};

function untrusted({ host }: DiagnosisEntry, { subject, issuer, chainLength }: Certificate, sites: number): Reason {
  const name = inlineCode(issuer);
  if (INSPECTOR.test(issuer) || (sites > 1 && !PUBLIC_AUTHORITY.test(issuer) && subject !== issuer))
    return {
      title: `A proxy that inspects TLS replaces the certificate of ${host}, and the browser does not trust its issuer`,
      because: `it was issued by ${name}, an authority that the browser does not trust. ${sites > 1 ? `That issuer signed the certificates of ${sites} unrelated sites here, as` : 'That name suggests'} a company proxy, a firewall or an antivirus program that decrypts traffic${sites > 1 ? ' does' : ''}`,
      fix: `Ask the administrators of this device to install the root certificate of ${name}, or to exempt ${host} from TLS inspection. Trying from another network confirms it.`,
    };
  if (subject === issuer)
    return {
      title: `${host} has a self-signed certificate`,
      because: `it is self-signed (${name}), so no authority that the browser trusts vouches for it`,
      fix: 'Install a certificate from a trusted authority. If the server has one, check that it serves it for this host name, and not its default certificate.',
    };
  if (PUBLIC_AUTHORITY.test(issuer) && chainLength === 1)
    return {
      title: `${host} sends its certificate without the intermediate certificate`,
      because: `the server sent no intermediate certificate, so the browser could not trace the issuer ${name} to an authority that it trusts`,
      fix: 'Configure the server with the full chain, such as `fullchain.pem`.',
    };
  return {
    isGuess: true,
    title: `The browser does not trust ${name}, the issuer of the certificate of ${host}`,
    because: `it was issued by ${name}, an authority that this device does not trust`,
    fix: "If that is the company's own authority, install its root certificate on the device. Otherwise give the server a certificate from a public authority, with its full chain.",
    alternatives: [
      {
        cause: "A proxy or antivirus program on the user's side replaces the certificate.",
        check: 'Open the URL from another network and device, and compare the issuer.',
      },
    ],
  };
}

function outOfDate({ host, start }: DiagnosisEntry, { validFrom, validTo }: Certificate): Reason {
  const now = new Date(start).toISOString();
  if (now < validFrom)
    return {
      title: `The certificate of ${host} is not valid yet, so the device's clock is probably wrong`,
      because: `it is valid only from ${validFrom}, and the device's clock said ${now}`,
      fix: "Correct the date and time on the user's device.",
    };
  if (now > validTo)
    return {
      title: `The certificate of ${host} expired on ${validTo.slice(0, 10)}`,
      because: `it expired at ${validTo}, and the device's clock said ${now}`,
      fix: "Renew the certificate, and reload every server that holds it. If that date is not the real one, correct the device's clock.",
    };
  return {
    title: `A certificate in the chain of ${host} has expired`,
    because: "the server's own certificate is valid, so an intermediate or root certificate has expired",
    fix: "Configure the server with its authority's current chain.",
  };
}

function reasonFor(entry: DiagnosisEntry, certificate: Certificate, sites: number): Reason {
  const error = entry.source.error ?? '';
  if (/AUTHORITY|INTERCEPTION|SELF_SIGNED/.test(error)) return untrusted(entry, certificate, sites);
  if (error.includes('DATE')) return outOfDate(entry, certificate);
  if (error.includes('COMMON_NAME'))
    return {
      title: `The certificate of ${entry.host} is not for that name`,
      because: certificate.hosts
        ? `it is valid only for ${inlineCode(certificate.hosts, 150)}`
        : 'it lists no subject alternative names, and browsers ignore the common name',
      fix: "Add this host to the certificate's subject alternative names. If those names are another site's, correct the DNS record or the server's virtual host, or sign in to the network's portal.",
    };
  return {
    title: `The browser rejected the certificate of ${entry.host}`,
    because: `it breaks one of the browser's rules. It was issued by ${inlineCode(certificate.issuer)}`,
    fix: 'Have the certificate issued again. The name of the error says what must change.',
  };
}

export const certificateRejected: Rule = {
  name: 'certificate-rejected',
  summary: 'The browser rejected a certificate, and its NetLog shows why',
  specificity: 'stated',
  skipsSuccesses: true,
  complaints: 'certificate private secure warning ssl tls',
  watch({ claim, createMap }) {
    const sitesByIssuer = createMap<Set<string>>();
    return (entry) => {
      const certificate = entry.connection?.certificate;
      const { error } = entry.source;
      if (!certificate || !error?.includes('ERR_CERT')) return;
      const sites = sitesByIssuer.get(certificate.issuer) ?? sitesByIssuer.set(certificate.issuer, new Set());
      if (sites.size < 100) sites.add(entry.site);
      claim(`${error} ${error.includes('AUTHORITY') ? certificate.issuer : entry.host}`, ({ subject, indexes }) => {
        const rejected = subject.connection?.certificate ?? certificate;
        const { because, isGuess, ...reason } = reasonFor(subject, rejected, sites.size);
        return {
          ...reason,
          severity: severityOf(subject),
          confidence: isGuess ? 'medium' : 'high',
          explanation: `${describeRequest(subject)} failed with ${inlineCode(error)}. The browser rejected the certificate, because ${because}.${describeOthers(indexes)}`,
        };
      });
    };
  },
};
