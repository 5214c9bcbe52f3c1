// GET https://api.shop.test/cart → net::ERR_TUNNEL_CONNECTION_FAILED
// The NetLog shows that the company's proxy answered CONNECT with 403

import { inlineCode } from '../../base/format.ts';
import type { Tunnel } from '../../http/connection-report.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isTracking } from '../../models/entry-kinds.ts';
import type { Judgement, Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

type Reason = Pick<Judgement, 'title' | 'explanation' | 'fix'>;

function refusal(entry: DiagnosisEntry, proxy: string, { status, statusText, asks, wasAnswered }: Tunnel): Reason {
  const { host } = entry;
  const start = `For ${describeRequest(entry).replace('R', 'r')}, the browser asked the proxy ${proxy} for a tunnel (CONNECT), and got ${`${status} ${statusText}`.trim()}.`;
  if (status === 407)
    return {
      title: `The proxy ${proxy} ${wasAnswered ? "rejected the user's credentials" : 'wants credentials'} (407) for ${host}`,
      explanation: `${start} ${wasAnswered ? 'The proxy did not accept the credentials that the browser sent' : 'The browser had no credentials for the proxy, and nobody gave any'}${asks ? ` (it asks for ${inlineCode(asks)})` : ''}, so the request never reached the application.`,
      fix: `Sign in to the proxy${/negotiate|ntlm/i.test(asks ?? '') ? ", and check the device's domain sign-in" : ''}, or ask its administrators to exempt ${host} from authentication.`,
    };
  if (status >= 500)
    return {
      title: `The proxy ${proxy} could not reach ${host} (${status})`,
      explanation: `${start} The proxy could not resolve the name or connect to it, so the request never reached the application.`,
      fix: `If ${host} is an internal host, add it to the proxy's bypass list or script (PAC). Otherwise check that the proxy can resolve and reach it.`,
    };
  return {
    title: `The proxy ${proxy} refused to connect to ${host} (${status})`,
    explanation: `${start} The policy of the user's network blocks this host or port, so the request never reached the application.`,
    fix: `Ask the network's administrators to allow ${host} in the proxy's policy. Trying from another network confirms it.`,
  };
}

function unreachable(entry: DiagnosisEntry, proxy: string): Reason {
  const unresolved = entry.connection?.unresolved;
  return {
    title: `The browser could not reach its proxy ${proxy}`,
    explanation: `${describeRequest(entry)} failed with ${inlineCode(entry.source.error ?? '')}. The browser is set to use the proxy ${proxy}, and ${unresolved ? `DNS did not resolve ${inlineCode(unresolved)}` : 'could not open a connection to it'}. The request never reached the application.`,
    fix: "Check that the proxy is running and that the user is on its network or VPN. If it is no longer used, remove it from the device's proxy settings.",
  };
}

export const proxyTunnel: Rule = {
  name: 'proxy-tunnel',
  summary: "The browser's NetLog shows that its proxy refused a connection, or could not be reached",
  specificity: 'stated',
  skipsSuccesses: true,
  // A request that waits for the proxy's credentials is cancelled in the end, which would otherwise look harmless.
  overrides: ['harmless'],
  complaints: 'blocked office network vpn company proxy',
  watch:
    ({ claim, history }) =>
    (entry) => {
      const { proxy, tunnel } = entry.connection ?? {};
      const isUnreachable = /PROXY_CONNECTION|SOCKS_CONNECTION_FAILED/.test(entry.source.error ?? '');
      if (!proxy || !(tunnel || isUnreachable) || isTracking(entry)) return;
      const isForHost = tunnel !== undefined && tunnel.status !== 407;
      claim(`${proxy} ${tunnel?.status} ${isForHost ? entry.host : ''}`, ({ subject, indexes }) => {
        const own = subject.connection?.tunnel;
        const reason = own ? refusal(subject, proxy, own) : unreachable(subject, proxy);
        return {
          ...reason,
          severity: severityOf(subject, history.wereRetriedSuccessfully(indexes)),
          confidence: 'high',
          explanation: `${reason.explanation}${describeOthers(indexes)}`,
          facts: [own?.server && `The proxy calls itself ${inlineCode(own.server)}.`],
        };
      });
    },
};
