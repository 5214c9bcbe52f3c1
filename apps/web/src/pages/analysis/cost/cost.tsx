import { counted } from '@harken/analyzer/plural';
import { estimateCost } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { onlyRequests } from '../../../shared/filter/filter-state.ts';
import { escapeBidi, formatNumber } from '../../../ui/format.ts';
import { ErrorNotice, Notes } from '../../../ui/states.tsx';
import { SummaryCard } from '../../../ui/summary-card.tsx';
import { formatCost } from './dollars.ts';

const TOKENS = [
  ['inputTokens', 'Tokens in'],
  ['cacheReadTokens', 'Read from cache'],
  ['cacheWriteTokens', 'Written to cache'],
  ['outputTokens', 'Tokens out'],
] as const;

/** Shows the estimated cost of calls to language models. Renders nothing if the capture has no such calls. */
export function Cost(): ReactNode {
  const { input, requests } = useOverviewScope();
  const query = useOperation(estimateCost, input);
  if (!query.data?.calls) return <ErrorNotice error={query.error} retry={query.refetch} />;
  const { totalCost, calls, unpricedCalls, models, unpriced, notes } = query.data;
  return (
    <SummaryCard title="Cost of model calls" className="cost">
      <p>
        {totalCost === null
          ? 'No call could be priced.'
          : `${formatCost(totalCost)} for ${counted(calls - unpricedCalls, 'call')}`}
      </p>
      <table className="table" aria-label="Cost by model">
        <thead>
          <tr>
            <th>Model</th>
            <th className="number">Calls</th>
            {TOKENS.map(([field, title]) => (
              <th key={field} className="number optional">
                {title}
              </th>
            ))}
            <th className="number">Cost</th>
          </tr>
        </thead>
        <tbody>
          {[...models, ...unpriced].map((line) => (
            <tr key={line.entries[0]}>
              <td className="wide wrap">
                <Link className="mono" to="." search={line.filter ? requests(line.filter) : onlyRequests(line.entries)}>
                  {escapeBidi(line.model)}
                </Link>{' '}
                <span className="muted">
                  {line.provider}
                  {'reason' in line && ` · ${line.reason}`}
                </span>
              </td>
              <td className="number">{formatNumber(line.calls)}</td>
              {TOKENS.map(([field]) => (
                <td key={field} className="number optional">
                  {line[field] === undefined ? '–' : formatNumber(line[field])}
                </td>
              ))}
              <td className="number">
                {'cost' in line ? formatCost(line.cost) : <span className="tag warn">unpriced</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Notes notes={notes} />
    </SummaryCard>
  );
}
