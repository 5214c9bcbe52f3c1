// Offers the same body queries as the `get_body` tool. The service runs them, so a slow regex in a shared link cannot
// freeze the page.
import { counted } from '@harken/analyzer/plural';
import type { ReactNode } from 'react';
import { onFormSubmit } from '../../../ui/form.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { QueryInput } from '../../../ui/query-input.tsx';
import { Empty, ErrorNotice, Loading, ShowMore } from '../../../ui/states.tsx';
import { VirtualList } from '../../../ui/virtual-list.tsx';
import { CapturedText, handlesOf } from '../../handles/captured-text.tsx';
import { type Side, useOpenEntry } from '../../location/open-entry.ts';
import { type DetailSearch, EXTRACTS, type Extract } from '../../location/request-search.ts';
import { useBodyPages } from './pages.ts';

const MODES: Record<Extract, { label: string; example?: string; needsJson?: boolean }> = {
  path: { label: 'JSONPath', example: '$.items[0].id', needsJson: true },
  outline: { label: 'Outline', needsJson: true },
  match: { label: 'Pattern', example: 'Text or /regex/' },
  offset: { label: 'Offset', example: '0' },
};
const LONGEST_SHOWN = 5000;

interface ExtractProps {
  readonly extract: Extract;
  readonly ask: string | undefined;
  readonly onChange: (part: DetailSearch) => void;
}

export function ExtractBar({ extract, ask, isJson, onChange }: ExtractProps & { isJson: boolean }): ReactNode {
  const { label, example } = MODES[extract];
  return (
    <form className="viewer-bar" onSubmit={onFormSubmit(({ text }) => onChange({ ask: text('ask') || undefined }))}>
      <div className="segments" role="group" aria-label="Extract by">
        {EXTRACTS.filter((each) => isJson || !MODES[each].needsJson).map((read) => (
          <button
            key={read}
            data-argument={read === 'path' ? 'jsonPath' : read}
            type="button"
            aria-pressed={read === extract}
            onClick={() => onChange({ read, ask: undefined })}
          >
            {MODES[read].label}
          </button>
        ))}
      </div>
      {example && (
        <QueryInput
          key={extract}
          name="ask"
          aria-label={label}
          placeholder={example}
          className="grow mono"
          pattern={extract === 'offset' ? '\\d*' : undefined}
          value={ask}
        />
      )}
    </form>
  );
}

function written(value: unknown): string {
  const json = JSON.stringify(value, null, 2) ?? '';
  return json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…\nSelect a part of it to see more.` : json;
}

export function Extracted({ side, extract, ask, onChange }: ExtractProps & { side: Side | undefined }): ReactNode {
  const { detail } = useOpenEntry();
  const reading = extract === 'outline' ? { outline: true } : extract === 'path' ? { jsonPath: ask } : { match: ask };
  const isAsked = extract === 'outline' || ask !== undefined;
  const query = useBodyPages({ side, ...reading, limit: 200 }, isAsked);
  if (!isAsked) return <Empty title={`Type a ${extract === 'path' ? 'JSONPath' : 'pattern'} and press Enter`} />;
  if (!query.data) return query.error ? <ErrorNotice error={query.error} retry={query.refetch} /> : <Loading />;

  const { pages } = query.data;
  const handles = handlesOf(pages);
  const results = pages.flatMap(
    ({ values = [], matches = [], outline = [] }): { place?: string; offset?: number; text: () => string }[] => [
      ...values.map(({ path, value }) => ({ place: path, text: () => written(value) })),
      ...matches.map(({ offset, text }) => ({ offset, text: () => text })),
      ...outline.map((line) => ({ text: () => line })),
    ],
  );
  if (results.length === 0)
    return <Empty title="Nothing matches">{extract === 'path' && 'Choose Outline to see the available paths.'}</Empty>;
  const total = pages[0]?.total ?? results.length;
  return (
    <>
      <VirtualList role="list" aria-label="Results" className="fields mono" count={results.length} rowHeight={22}>
        {(position) => {
          const { place, offset, text } = results[position] ?? {};
          return (
            <div role="listitem" className={extract === 'outline' ? 'wire-text' : 'wire-pair'}>
              {place && <span>{place}</span>}
              {offset !== undefined && (
                <span>
                  <button
                    type="button"
                    className="more-text"
                    onClick={() => onChange({ read: 'offset', ask: String(offset) })}
                  >
                    at {formatNumber(offset)}
                  </button>
                </span>
              )}
              <span>
                <CapturedText text={text?.() ?? ''} handles={handles} at={detail.timestamp} />
              </span>
            </div>
          );
        }}
      </VirtualList>
      <ErrorNotice error={query.error} />
      <div className="viewer-bar viewer-foot">
        <span className="muted grow" role="status">
          {results.length < total && `${formatNumber(results.length)} of `}
          {extract === 'outline' ? counted(total, 'path') : counted(total, 'match', 'matches')}
        </span>
        <ShowMore query={query} />
      </div>
    </>
  );
}
