import { headerValues } from '@harken/analyzer/syntax';
import { lazy, type ReactNode } from 'react';
import { formatSize } from '../../../ui/format.ts';
import { Empty } from '../../../ui/states.tsx';
import { type Side, useOpenEntry, useUpdateDetailSearch } from '../../location/open-entry.ts';

const BodyViewer = lazy(async () => ({ default: (await import('../body/viewer.tsx')).BodyViewer }));

export function BodyTab({ side }: { side: Side }): ReactNode {
  const { detail, search } = useOpenEntry();
  const adjust = useUpdateDetailSearch();
  const { state, mimeType, preview, truncated, decodedAs } = detail[side].body;
  const size = side === 'response' && detail.size ? `It was ${formatSize(detail.size)}. ` : '';
  if (state === 'empty') {
    return (
      <Empty title="The body is empty">
        {side === 'response' && detail.messageCount > 0
          ? 'See the Messages tab for the data that followed.'
          : `The ${side} had no content.`}
      </Empty>
    );
  }
  if (state === 'not captured') {
    return (
      <Empty title="The body was not captured">
        {size}
        {detail.pending
          ? 'The request has not ended.'
          : 'The file or recording does not include it. Export the HAR file with content, or record with bodies turned on.'}
      </Empty>
    );
  }
  if (state === 'deleted')
    return <Empty title="The body was deleted">{size}Someone deleted it, or the project's retention policy did.</Empty>;
  if (state === 'too large')
    return (
      <Empty title="The body is too large">
        {size}It exceeds either the recording's size limit or the 32 MiB limit for all captures.
      </Empty>
    );
  const source = {
    part: { side },
    isBinary: state === 'binary',
    decodedAs,
    mimeType: mimeType || (headerValues(detail[side].headers, 'content-type')[0] ?? null),
    whole: truncated ? undefined : preview,
  };
  return <BodyViewer key={detail.index} source={source} reading={search} onChange={adjust} />;
}
