import { getEndpointHistory } from '@harken/contract';
import { getRouteApi, Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Field, onFormSubmit } from '../../../ui/form.tsx';
import { formatDateTime, formatDuration, formatNumber } from '../../../ui/format.ts';
import { Empty, Loaded, Notes } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';
import { EntryLink } from '../compare/examples.tsx';
import { Chart, type History, METRICS } from './history-chart.tsx';

const route = getRouteApi('/app/projects/$project/history');
const ORDER = ['p50', 'errorRate', 'avgBytes'] as const;

function Steps({ steps, items }: History): ReactNode {
  const project = useProject().id;
  return (
    <ul aria-label="Steps">
      {steps.map(({ metric, usual, value, capture, name, commit, recordedAt, lasted }) => {
        const { title, format } = METRICS[metric];
        const base = items[items.findIndex((point) => point.capture === capture) + 1]?.capture;
        return (
          <li key={`${metric} ${capture}`}>
            <p>
              {title} stepped from {format(usual)} to <strong>{format(value)}</strong> in{' '}
              <Link to="/captures/$capture" params={{ capture }}>
                {name}
              </Link>{' '}
              {commit && (
                <>
                  at <code>{commit.slice(0, 12)}</code>
                </>
              )}{' '}
              on {formatDateTime(recordedAt)}
              {lasted ? '. ' : ', and came back. '}
              <Link to="/projects/$project/compare" params={{ project }} search={{ base, head: capture }}>
                Compare with the capture before
              </Link>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

function Points({ items }: History): ReactNode {
  return (
    <table className="table" aria-label="Captures with this endpoint">
      <thead>
        <tr>
          <th>Capture</th>
          <th className="optional">Commit</th>
          <th className="optional">Recorded</th>
          <th className="number optional">Requests</th>
          <th className="number optional">p95</th>
          <th className="number">p50</th>
          <th className="number">Errors</th>
          <th className="number">Size</th>
        </tr>
      </thead>
      <tbody>
        {items.map((point) => (
          <tr key={point.capture}>
            <td className="wide">
              <EntryLink capture={point.capture} index={point.index}>
                {point.name}
              </EntryLink>
            </td>
            <td className="mono muted capped optional">
              {[point.branch, point.commit?.slice(0, 7)].filter(Boolean).join(' ')}
            </td>
            <td className="muted optional">{formatDateTime(point.recordedAt)}</td>
            <td className="number optional">{formatNumber(point.count)}</td>
            <td className="number optional">{formatDuration(point.p95)}</td>
            {ORDER.map((metric) => (
              <td key={metric} className="number">
                <span className={point.stepped?.includes(metric) ? 'tag warn' : undefined}>
                  {METRICS[metric].format(point[metric])}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function EndpointHistory({ endpoint, branch }: { endpoint: string; branch: string | undefined }): ReactNode {
  return (
    <Loaded query={useOperation(getEndpointHistory, { project: useProject().id, endpoint, branch, limit: 500 })}>
      {(history) => (
        <>
          {history.total > 0 && (
            <>
              <div className="history-charts">
                {ORDER.map((metric) => (
                  <Chart
                    key={metric}
                    metric={metric}
                    points={history.items.toReversed()}
                    trend={history.trend[metric]}
                  />
                ))}
              </div>
              {history.steps.length > 0 && <Steps {...history} />}
              <Points {...history} />
            </>
          )}
          <Notes notes={history.notes} />
        </>
      )}
    </Loaded>
  );
}

export function HistoryPage(): ReactNode {
  const { endpoint, branch } = route.useSearch();
  const navigate = route.useNavigate();
  useTitle('History');
  return (
    <div className="page comparison">
      <h1>History of an endpoint</h1>
      <form
        key={`${endpoint} ${branch}`}
        className="form inline"
        onSubmit={onFormSubmit(({ text }) =>
          navigate({ search: { endpoint: text('endpoint'), branch: text('branch') } }),
        )}
      >
        <Field
          label="Endpoint"
          name="endpoint"
          className="mono"
          size={56}
          placeholder="GET api.shop.test/orders/{id}"
          required
          defaultValue={endpoint}
        />
        <Field label="Branch" name="branch" className="mono" placeholder="any" defaultValue={branch} />
        <button type="submit">Show</button>
      </form>
      {endpoint ? (
        <EndpointHistory endpoint={endpoint} branch={branch} />
      ) : (
        <Empty title="Name an endpoint">
          You can also choose History next to an endpoint in a capture's Endpoints view.
        </Empty>
      )}
    </div>
  );
}
