import { counted } from '@harken/analyzer/plural';
import type { Noise } from '@harken/contract';
import type { ReactNode } from 'react';
import { formatNumber } from '../../ui/format.ts';
import type { FilterStateProps } from './chips.tsx';

/** Says how many rows the project's noise filters hid, with a button to show or hide those rows. */
export function NoiseNote({
  noise,
  filters: narrowing,
  onChange,
}: { noise: Noise | undefined } & FilterStateProps): ReactNode {
  if (!noise && !narrowing.noise) return null;
  const shares = noise?.filters.map(({ name, hidden }) => `${name} ${formatNumber(hidden)}`).join(', ');
  return (
    <span className="noise">
      {noise
        ? `Noise filters hid ${counted(noise.hidden, 'request')}${shares ? ` (${shares})` : ''}`
        : 'Noise filters are off'}
      {noise?.hidden !== 0 && (
        <button type="button" className="link" onClick={() => onChange({ noise: noise ? 'shown' : undefined })}>
          {noise ? 'Show noise' : 'Hide noise'}
        </button>
      )}
    </span>
  );
}
