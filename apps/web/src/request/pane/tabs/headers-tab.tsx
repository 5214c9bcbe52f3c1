import type { ReactNode } from 'react';
import { CopyButton } from '../../../ui/copy.tsx';
import { formatDuration, formatSize } from '../../../ui/format.ts';
import { type EntryDetail, useOpenEntry } from '../../location/open-entry.ts';
import { type Pair, Pairs, Section } from './section.tsx';

const listOf = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(' · ');

function general(detail: EntryDetail): Pair[] {
  const { status, statusText, size, transferSize, duration } = detail;
  const values = {
    URL: detail.url,
    Status: listOf(
      status === 0 ? 'No HTTP response' : `${status} ${statusText}`.trim(),
      detail.fromCache && 'from cache',
    ),
    Error: detail.error,
    'Redirects to': detail.redirectUrl,
    Connection: listOf(detail.httpVersion, detail.serverAddress),
    Type: detail.resourceType,
    File: detail.file,
    Size: listOf(
      size !== null && `${formatSize(size)} decoded`,
      transferSize !== null && `${formatSize(transferSize)} on the wire`,
    ),
    Time: listOf(duration !== null && formatDuration(duration), detail.timestamp),
  };
  return Object.entries(values).flatMap(([name, value]) => (value ? [{ name, value }] : []));
}

function Headers({ title, headers }: { title: string; headers: readonly Pair[] }): ReactNode {
  const text = headers.map(({ name, value }) => `${name}: ${value}`).join('\n');
  return (
    <Section title={title} count={headers.length} actions={text && <CopyButton text={text} />}>
      <Pairs pairs={headers} empty="None were captured." />
    </Section>
  );
}

export function HeadersTab(): ReactNode {
  const { detail } = useOpenEntry();
  return (
    <>
      {detail.pending && <p className="notice warn">This request was still open when the capture ended.</p>}
      {detail.truncated && (
        <p className="notice warn">
          The URL and headers are over 4 MiB, so the longest values are truncated. Export the capture to get them in
          full.
        </p>
      )}
      <Section title="General" actions={<CopyButton text={detail.url} label="Copy URL" />}>
        <Pairs pairs={general(detail)} />
      </Section>
      {detail.connection && (
        <Section title="Connection">
          <Pairs pairs={Object.entries(detail.connection).map(([name, value]) => ({ name, value }))} />
        </Section>
      )}
      <Headers title="Response headers" headers={detail.response.headers} />
      <Headers title="Request headers" headers={detail.request.headers} />
    </>
  );
}
