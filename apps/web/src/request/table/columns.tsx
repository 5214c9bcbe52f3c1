// All columns that a table of requests can show, in display order.
import { essenceOf } from '@harken/analyzer/syntax';
import type { Finding, TableRow, TableSort } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CapturedUrl } from '../../ui/captured-url.tsx';
import { escapeBidi, formatDateTime, formatDuration, formatSize, formatTimeOfDay } from '../../ui/format.ts';
import { Status } from '../../ui/status.tsx';
import type { CaptureSearch } from '../location/capture-search.ts';
import type { Span } from './span.ts';
import { WaterfallBar } from './waterfall.tsx';

export interface CellContext {
  readonly span: Span | undefined;
  /** The URL parameters of the current view, which a request's link preserves. */
  readonly search: CaptureSearch;
  readonly finding: Finding | undefined;
}

export interface Column {
  readonly id: string;
  readonly title: string;
  readonly width: number;
  /** The sort order after the first click. Amounts sort in descending order, because users look for the largest. */
  readonly sort?: TableSort;
  readonly className?: string;
  readonly cell: (row: TableRow, context: CellContext) => ReactNode;
}

/** Leaves out the origin of a redirect that stays on it, because the row already shows that origin. */
function shortLocation(url: string, location: string): string {
  const origin = /^\w+:\/\/[^/?#]*/.exec(url)?.[0];
  return origin && location.startsWith(`${origin}/`) ? location.slice(origin.length) : location;
}

function RequestLink({ row, search, finding }: { row: TableRow } & CellContext): ReactNode {
  const remark = row.error ?? row.message;
  return (
    <>
      <Link
        className="mono"
        to="/captures/$capture/requests/$index"
        params={{ capture: row.capture, index: String(row.index) }}
        search={search}
        title={row.location ? `${row.url}\n→ ${row.location}` : row.url}
        tabIndex={-1}
      >
        <CapturedUrl url={row.url} />
      </Link>
      {finding && <span className={`mark ${finding.severity}`} role="note" title={finding.title.replaceAll('`', '')} />}
      {row.hasNotes && <span className="operation noted">note</span>}
      {row.operations && <span className="operation">{row.operations.join(', ')}</span>}
      {row.location && (
        <span className="remark redirect mono" title={`Redirects to ${row.location}`}>
          → {escapeBidi(shortLocation(row.url, row.location))}
        </span>
      )}
      {row.failed && remark && (
        <span className="remark" title={remark}>
          {escapeBidi(remark)}
        </span>
      )}
    </>
  );
}

export const COLUMNS: readonly Column[] = [
  { id: 'index', title: '#', width: 60, sort: 'index', className: 'number muted', cell: ({ index }) => index },
  {
    id: 'status',
    title: 'Status',
    width: 64,
    sort: '-status',
    cell: (row) => <Status status={row.status} error={row.error} pending={row.pending} isMuted={!row.failed} />,
  },
  { id: 'method', title: 'Method', width: 70, sort: 'method', className: 'mono', cell: ({ method }) => method },
  { id: 'host', title: 'Host', width: 160, sort: 'host', className: 'mono', cell: ({ host }) => host },
  {
    id: 'url',
    title: 'URL',
    width: 150,
    sort: 'url',
    className: 'request',
    cell: (row, context) => <RequestLink row={row} {...context} />,
  },
  {
    id: 'capture',
    title: 'Capture',
    width: 180,
    cell: ({ captureName }) => <span title={captureName}>{captureName}</span>,
  },
  { id: 'type', title: 'Type', width: 92, sort: 'type', className: 'muted', cell: ({ resourceType }) => resourceType },
  { id: 'mimeType', title: 'MIME type', width: 150, className: 'muted', cell: ({ mimeType }) => essenceOf(mimeType) },
  {
    id: 'priority',
    title: 'Priority',
    width: 78,
    sort: '-priority',
    className: 'muted',
    cell: ({ priority }) => priority,
  },
  { id: 'size', title: 'Size', width: 78, sort: '-size', className: 'number', cell: ({ size }) => formatSize(size) },
  {
    id: 'transferSize',
    title: 'Transferred',
    width: 100,
    sort: '-transferSize',
    className: 'number',
    cell: (row) => (row.fromCache ? 'cache' : formatSize(row.transferSize)),
  },
  {
    id: 'wait',
    title: 'Wait',
    width: 72,
    sort: '-wait',
    className: 'number',
    cell: ({ timings }) => formatDuration(timings.wait),
  },
  {
    id: 'duration',
    title: 'Time',
    width: 72,
    sort: '-duration',
    className: 'number',
    cell: ({ duration }) => formatDuration(duration),
  },
  {
    id: 'started',
    title: 'Started',
    width: 104,
    sort: 'time',
    className: 'number muted',
    cell: ({ timestamp }) => formatTimeOfDay(timestamp),
  },
  {
    id: 'date',
    title: 'Date',
    width: 176,
    sort: '-time',
    className: 'number muted',
    cell: ({ timestamp }) => formatDateTime(timestamp),
  },
  {
    id: 'waterfall',
    title: 'Waterfall',
    width: 140,
    sort: 'time',
    className: 'waterfall',
    cell: (row, { span }) => <WaterfallBar row={row} span={span} />,
  },
];
