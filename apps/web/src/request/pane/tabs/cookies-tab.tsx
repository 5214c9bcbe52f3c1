import type { SetCookie } from '@harken/analyzer/syntax';
import type { ReactNode } from 'react';
import { formatDuration } from '../../../ui/format.ts';
import { Empty } from '../../../ui/states.tsx';
import { useOpenEntry } from '../../location/open-entry.ts';
import { EntryText } from '../text/entry-text.tsx';
import { cookiesOf } from './contents.ts';
import { Pairs, Section } from './section.tsx';

const SPELLINGS = ['Domain', 'Path', 'Expires', 'Max-Age', 'SameSite', 'Secure', 'HttpOnly', 'Partitioned', 'Priority'];

/** Describes how long a cookie lasts. Max-Age takes precedence over Expires, as in a browser. */
function lifetimeOf({ attributes }: SetCookie, at: string | null): string | undefined {
  const [maxAge = '', expires] = [attributes.get('max-age'), attributes.get('expires')];
  const isAge = /^-?\d+$/.test(maxAge);
  if (!isAge && expires === undefined) return 'Lasts for the browser session';
  const left = isAge ? Number(maxAge) * 1000 : Date.parse(expires ?? '') - Date.parse(at ?? '');
  if (Number.isNaN(left)) return undefined;
  return left > 0 ? `Lasts ${formatDuration(left)}` : 'Deletes the cookie';
}

function Attributes({ cookie, at }: { cookie: SetCookie; at: string | null }): ReactNode {
  return (
    <ul className="attributes">
      {[...cookie.attributes].map(
        ([name, value]) =>
          name && (
            <li key={name} className="attribute">
              {SPELLINGS.find((spelling) => spelling.toLowerCase() === name) ?? name}
              {value && <EntryText text={`=${value}`} />}
            </li>
          ),
      )}
      <li>{lifetimeOf(cookie, at)}</li>
    </ul>
  );
}

export function CookiesTab(): ReactNode {
  const { detail } = useOpenEntry();
  const { sent, set } = cookiesOf(detail);
  const blocked = (detail.blockedCookies ?? []).map(({ side, name, reasons }) => ({
    name: name || 'Name not logged',
    value: `not ${side === 'request' ? 'sent' : 'stored'}: ${reasons}`,
  }));
  if (sent.length + set.length + blocked.length === 0) {
    return (
      <Empty title="The file shows no cookies for this request">
        Either there were none, or they were left out, as in Chrome’s sanitized export.
      </Empty>
    );
  }
  const withAttributes = set.map((cookie) => ({
    ...cookie,
    more: <Attributes cookie={cookie} at={detail.timestamp} />,
  }));
  return (
    <>
      {blocked.length > 0 && (
        <Section title="Blocked by the browser" count={blocked.length}>
          <Pairs pairs={blocked} />
        </Section>
      )}
      <Section title="Sent" count={sent.length}>
        <Pairs pairs={sent} empty="None were captured." />
      </Section>
      <Section title="Set by the response" count={set.length}>
        <Pairs pairs={withAttributes} empty="None were captured." />
      </Section>
    </>
  );
}
