import { plural } from '@harken/analyzer/plural';
import type { CaptureColumn, CaptureRow } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { formatDateTime, formatDuration, formatNumber } from '../../../ui/format.ts';
import { CaptureActions } from './capture-actions.tsx';
import { StatusShares } from './status-shares.tsx';

type Sort = CaptureColumn | `-${CaptureColumn}`;

interface Heading {
  readonly title: string;
  readonly className?: string;
  readonly column?: CaptureColumn;
  /** If true, the first click sorts with the largest or newest first. */
  readonly descends?: boolean;
}

const HEADINGS: readonly Heading[] = [
  { title: 'Name', column: 'name' },
  { title: 'Statuses' },
  { title: 'Requests', column: 'requests', className: 'number', descends: true },
  { title: 'Failed', column: 'failed', className: 'number', descends: true },
  { title: 'Branch', column: 'branch' },
  { title: 'Source', column: 'source', className: 'optional' },
  { title: 'Uploader', column: 'uploader', className: 'optional' },
  { title: 'Added', column: 'added', descends: true },
];

const WEEK_MS = 7 * 86_400_000;
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function formatAge(time: string): string {
  const age = Date.now() - Date.parse(time);
  if (age < 120_000) return 'just now';
  return age < WEEK_MS ? `${formatDuration(age)} ago` : days.format(new Date(time));
}

function FilterLink({
  by,
  className,
  children,
}: {
  by: { branch: string } | { label: string };
  className: string;
  children: string;
}): ReactNode {
  return (
    <Link
      className={className}
      from="/projects/$project/"
      search={(old) => ({ ...old, ...by })}
      title={`Show only ${children}`}
    >
      {children}
    </Link>
  );
}

const LABELS_SHOWN = 4;

function Row({ capture }: { capture: CaptureRow }): ReactNode {
  const { id, name, labels, branch, commit, failedCount, createdBy, createdAt } = capture;
  return (
    <tr>
      <td className="named">
        <Link className="name" to="/captures/$capture" params={{ capture: id }} title={name}>
          {name}
        </Link>
        {capture.check && (
          <Link
            className={capture.check === 'failed' ? 'tag bad' : 'tag'}
            to="/captures/$capture"
            params={{ capture: id }}
            search={{ view: 'check' }}
          >
            check {capture.check}
          </Link>
        )}
        {capture.state === 'open' && <span className="tag bad">recording</span>}
        {capture.baseline && <span className="tag">baseline</span>}
        {capture.partial && <span className="tag warn">partial</span>}
        {labels?.slice(0, LABELS_SHOWN).map((label) => (
          <FilterLink key={label} className="tag" by={{ label }}>
            {label}
          </FilterLink>
        ))}
        {labels && labels.length > LABELS_SHOWN && (
          <span className="tag" title={labels.slice(LABELS_SHOWN).join(', ')}>
            +{labels.length - LABELS_SHOWN}
          </span>
        )}
      </td>
      <td className="shares">
        <StatusShares statuses={capture.statuses} />
      </td>
      <td className="number" data-unit={plural(capture.entryCount, 'request')}>
        {formatNumber(capture.entryCount)}
      </td>
      <td className={failedCount > 0 ? 'number bad' : 'number muted'} data-unit="failed">
        {formatNumber(failedCount)}
      </td>
      <td className="branch">
        <span className="mono">
          {branch && (
            <FilterLink className="branch-name" by={{ branch }}>
              {branch}
            </FilterLink>
          )}
          {commit && (
            <span className="muted" title={commit}>
              {commit.slice(0, 7)}
            </span>
          )}
        </span>
      </td>
      <td className="muted optional">{capture.source}</td>
      <td className="muted capped optional" title={createdBy}>
        {createdBy}
      </td>
      <td className="muted">
        <time dateTime={createdAt} title={formatDateTime(createdAt)}>
          {formatAge(createdAt)}
        </time>
      </td>
      <td className="acts">
        <CaptureActions capture={capture} />
      </td>
    </tr>
  );
}

interface TableProps {
  readonly captures: CaptureRow[];
  readonly sort: Sort;
  readonly onSort: (sort: Sort) => unknown;
}

function Head({ heading, sort, onSort }: { heading: Heading } & Omit<TableProps, 'captures'>): ReactNode {
  const { title, className, column, descends } = heading;
  if (!column) return <th className="optional">{title}</th>;
  const order = sort === column ? 'ascending' : sort === `-${column}` ? 'descending' : undefined;
  const nextDescends = order ? order === 'ascending' : descends;
  return (
    <th className={className} aria-sort={order}>
      <button type="button" onClick={() => onSort(nextDescends ? `-${column}` : column)}>
        {title}
      </button>
    </th>
  );
}

export function CaptureTable({ captures, ...sorting }: TableProps): ReactNode {
  return (
    <table className="table captures" aria-label="Captures">
      <thead>
        <tr>
          {HEADINGS.map((heading) => (
            <Head key={heading.title} heading={heading} {...sorting} />
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {captures.map((capture) => (
          <Row key={capture.id} capture={capture} />
        ))}
      </tbody>
    </table>
  );
}
