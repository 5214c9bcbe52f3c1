import {
  type CaptureRecord,
  getStatisticsByDuration,
  getStatisticsByHost,
  getStatisticsBySize,
  getStatisticsByStatus,
  getStatisticsByType,
} from '@harken/contract';
import type { ReactNode } from 'react';
import { useAnswer } from '../../../data/hooks.ts';
import { FindingsCard } from './findings-card.tsx';
import { NoteList } from '../../../request/notes/note-list.tsx';
import { HandlePopovers } from '../../../request/handles/popovers.tsx';
import { Empty, Problem } from '../../../ui/states.tsx';
import { Card } from '../../../ui/summary-card.tsx';
import { Causes } from './causes.tsx';
import { Chart } from './chart.tsx';
import { Cost } from '../../analysis/cost/cost.tsx';
import { Extremes } from '../../analysis/performance/top-requests.tsx';
import { Refusals } from './authorization-failures.tsx';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { SignIns } from '../../analysis/sign-ins/sign-ins.tsx';
import { Totals } from './totals.tsx';
import { Trace } from './trace.tsx';

const spaced = (group: string): string => group.replace(/(\d)([a-z])/gi, '$1 $2');

function Breakdowns(): ReactNode {
  return (
    <>
      <SignIns />
      <Cost />
      <Card title="Notes" className="half">
        <NoteList />
      </Card>
      <Trace />
      <Extremes by="duration" />
      <Extremes by="size" />
      <Chart
        title="By status"
        className="third"
        operation={getStatisticsByStatus}
        name={(code) => (code === '0' ? 'no response' : code)}
      />
      <Chart title="By duration" className="third" operation={getStatisticsByDuration} name={spaced} />
      <Chart title="By size" className="third" operation={getStatisticsBySize} name={spaced} />
      <Chart title="By type" className="half" operation={getStatisticsByType} />
      <Chart title="By host" className="half" operation={getStatisticsByHost} />
    </>
  );
}

function Cards(): ReactNode {
  const { input } = useOverviewScope();
  // A bad filter, or one that matches nothing, is said once and not by every card.
  const byStatus = useAnswer(getStatisticsByStatus, input);
  if (!byStatus.data && byStatus.error) return <Problem error={byStatus.error} retry={byStatus.refetch} />;
  if (byStatus.data?.totalRequests === 0) {
    return input.filter ? (
      <Empty title="No request matches">Change or clear the filters.</Empty>
    ) : (
      <Empty title="This capture has no requests">
        Open the Network panel before you load the page, and export again.
      </Empty>
    );
  }
  return (
    <>
      <FindingsCard />
      <Totals />
      <Causes />
      {byStatus.data?.groups.some(({ group }) => group === '401' || group === '403') && <Refusals />}
      {/* What comes first on the page does not share the database with these. */}
      {byStatus.data && <Breakdowns />}
    </>
  );
}

export function Overview({ record: { warnings } }: { record: CaptureRecord }): ReactNode {
  return (
    <div className="scroll">
      <div className="overview">
        {warnings.length > 0 && (
          <ul className="notice warn" aria-label="Warnings">
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        )}
        <HandlePopovers>
          <Cards />
        </HandlePopovers>
      </div>
    </div>
  );
}
