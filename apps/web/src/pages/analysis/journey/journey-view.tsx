import './journey.css';
import { getJourney, type JourneyStep, listTableRows } from '@harken/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../../../data/client.ts';
import { usePages } from '../../../data/hooks.ts';
import { useFindingsByIndex } from '../../../request/findings/marks.ts';
import { handlesOf } from '../../../request/handles/captured-text.tsx';
import { HandlePopovers } from '../../../request/handles/popovers.tsx';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { onlyRequests } from '../../../shared/filter/filter-state.ts';
import { useCommands } from '../../../shared/keyboard/commands.ts';
import { Empty, Paged } from '../../../ui/states.tsx';
import { Step } from './step.tsx';

/** A step names up to five failed requests, and one call must be able to return those of a whole page. */
const STEPS_PER_PAGE = 40;

/** Renders one page of steps. A step has only the indexes of its other failed requests, so this loads their rows. */
function Steps({ steps }: { steps: readonly JourneyStep[] }): ReactNode {
  const { target } = useCaptureLocation();
  const marks = useFindingsByIndex(target, true);
  const failed = steps.flatMap(({ failedRequests = [] }) => failedRequests);
  const input = { ...target, filter: onlyRequests(failed).filter, includeNoise: true, limit: failed.length };
  const rows = useQuery({
    queryKey: [listTableRows.name, input],
    queryFn: ({ signal }) => api.call(listTableRows, input, { signal }),
    enabled: failed.length > 0,
  });
  return steps.map((step) => <Step key={step.index} step={step} marks={marks} rows={rows.data?.items} />);
}

function NoSteps({ onlyFailed }: { onlyFailed: boolean }): ReactNode {
  const { search } = useCaptureLocation();
  return (
    <Empty title={onlyFailed ? 'No step failed' : 'This capture has no steps'}>
      A step is a page load, a form post or a write.{' '}
      <Link to="." search={{ ...search, view: 'requests' }}>
        See the table for other requests.
      </Link>
    </Empty>
  );
}

export function JourneyView(): ReactNode {
  const { target, search, change } = useCaptureLocation();
  const onlyFailed = search.steps === 'failed';
  const query = usePages(getJourney, { ...target, failed: onlyFailed || undefined, limit: STEPS_PER_PAGE });
  const toggle = (): Promise<void> => change({ steps: onlyFailed ? undefined : 'failed' });
  useCommands([{ group: 'Journey', title: onlyFailed ? 'Show all steps' : 'Show only failed steps', run: toggle }]);
  return (
    <section className="scroll journey" aria-label="Journey">
      <div className="row">
        <button type="button" className="chip failures" aria-pressed={onlyFailed} onClick={() => void toggle()}>
          Failed steps
        </button>
        <small>Page loads, form posts and writes, in time order</small>
      </div>
      <Paged query={query} empty={<NoSteps onlyFailed={onlyFailed} />}>
        {(_steps, pages) => (
          <HandlePopovers handles={handlesOf(pages)}>
            <ol aria-label="Steps">
              {pages.map(({ items }, position) => (
                <Steps key={position} steps={items} />
              ))}
            </ol>
          </HandlePopovers>
        )}
      </Paged>
    </section>
  );
}
