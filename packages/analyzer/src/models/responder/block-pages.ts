// Recognises the block pages of firewalls and company proxies by their wording, whichever product wrote them.
import type { DiagnosisEntry } from '../diagnosis-entry.ts';

const COMPANY =
  /(?:block|den|restrict|prohibit|not (?:allow|permitt))\w*.{0,80}(?:your (?:organi[sz]ation|company|employer|school|IT\b|(?:network|system) administrator)|(?:company|corporate|internet|acceptable.use|web.(?:use|usage|access)) polic)|(?:company|corporate|organi[sz]ation's) (?:\w+ ){0,2}(?:polic|proxy|network).{0,80}(?:block|den|prohibit|not allow)|\b(?:web|content|url) filter|secure web gateway|\b(?:web ?)?(?:site|page) (?:is |has been )?blocked.{0,200}categor/i;
const FIREWALL =
  /web application firewall|\bWAF\b|(?:request|you) (?:has been|have been|was|were) (?:blocked|rejected)|request (?:blocked|rejected)|blocked (?:by|for|due to) .{0,30}(?:security|firewall|suspicious)|(?:support|incident|event|reference) ID\b.{0,200}block|malicious (?:request|activity)/i;
const CHALLENGE =
  /verify(?:ing)? (?:that )?you(?: are|'re) (?:a )?human|checking (?:if the site connection|your browser)|(?:are you|not) a (?:ro)?bot\b|just a moment\.\.\.|human verification|enable javascript and cookies to continue|bot (?:check|detection|protection)|unusual traffic/i;

const textOf = ({ page, status, message }: DiagnosisEntry): string =>
  page ? (page.isShort || status >= 400 ? `${page.title} ${page.text}` : '') : (message ?? '');

/** Returns whether a response asks the client to prove that it is a person or a browser. */
export function isChallenge(entry: DiagnosisEntry): boolean {
  // A sign-in form may have a CAPTCHA, and is still the application's own page.
  const hasForm = (entry.page?.passwordFields.length ?? 0) > 0;
  return /challenge|captcha/i.test(entry.received.get('cf-mitigated') ?? entry.received.get('x-amzn-waf-action') ?? '')
    ? true
    : !hasForm && CHALLENGE.test(textOf(entry));
}

export function blockPageKind(entry: DiagnosisEntry): 'company proxy' | 'firewall' | undefined {
  const text = textOf(entry);
  if (entry.status === 407 || entry.status === 511 || (entry.page && COMPANY.test(text))) return 'company proxy';
  const isFirewall = (entry.page !== undefined || /firewall|\bWAF\b/i.test(text)) && FIREWALL.test(text);
  return isFirewall || isChallenge(entry) ? 'firewall' : undefined;
}
