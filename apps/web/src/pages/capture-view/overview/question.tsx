import { listCaptures } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { CAPTURES_OFFERED, CaptureOptions } from '../../../shared/captures/capture-options.tsx';
import { onFormSubmit } from '../../../ui/form.tsx';
import { QueryInput } from '../../../ui/query-input.tsx';
import { ErrorNotice } from '../../../ui/states.tsx';

const BASE_LABEL = 'Compare with a capture that worked';

/** Asks for what the user knows and the capture does not show: their complaint, and a capture that worked. */
export function Question(): ReactNode {
  const { target, search, change } = useCaptureLocation();
  const { project, capture } = target;
  const { symptom, base = '' } = search;
  const captures = useOperation(listCaptures, { project, limit: CAPTURES_OFFERED });
  const others = captures.data?.items.filter(({ id }) => id !== capture);
  return (
    <form className="row question" onSubmit={onFormSubmit(({ text }) => change({ symptom: text('symptom').trim() }))}>
      <QueryInput
        name="symptom"
        className="grow"
        aria-label="What went wrong?"
        placeholder="What went wrong? For example: I cannot sign in"
        maxLength={500}
        value={symptom}
      />
      <button type="submit">Diagnose</button>
      {base && <span className="muted">Compared with</span>}
      <select
        name="base"
        aria-label={BASE_LABEL}
        value={base}
        onChange={(event) => void change({ base: event.target.value })}
      >
        <option value="">{base ? 'Do not compare' : `${BASE_LABEL}…`}</option>
        {others && <CaptureOptions captures={others} chosen={base} />}
        {others?.length === 0 && <option disabled>Upload one to this project first</option>}
      </select>
      {base && (
        <Link to="/projects/$project/compare" params={{ project }} search={{ base, head: capture }}>
          All changes
        </Link>
      )}
      <ErrorNotice error={captures.error} retry={captures.refetch} />
    </form>
  );
}
