import { traceValue } from '@harken/contract';
import type { ReactNode } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { Occurrences } from '../../../request/handles/occurrences.tsx';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { QueryInput } from '../../../ui/query-input.tsx';
import { Notes } from '../../../ui/states.tsx';
import { SummaryCard } from '../../../ui/summary-card.tsx';

function Traced({ value }: { value: string }): ReactNode {
  const query = usePages(traceValue, { ...useCaptureLocation().target, value, limit: 20 });
  return (
    <>
      <Occurrences value={value} query={query} />
      <Notes notes={query.data?.pages[0]?.notes} />
    </>
  );
}

export function Trace(): ReactNode {
  const { search, change } = useCaptureLocation();
  return (
    <SummaryCard title="Trace a value" className="half tracer">
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          const typed = new FormData(event.currentTarget).get('value');
          void change({ trace: typeof typed === 'string' ? typed.trim() : undefined });
        }}
      >
        <QueryInput
          name="value"
          className="mono grow"
          aria-label="Value to trace"
          placeholder="An order id, an email address or a handle"
          maxLength={300}
          value={search.trace}
        />
        <button type="submit">Trace</button>
      </form>
      {search.trace && <Traced value={search.trace} />}
    </SummaryCard>
  );
}
