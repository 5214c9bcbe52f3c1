import type { ReactNode } from 'react';
import { formatNumber } from '../../../ui/format.ts';
import { EntryText } from '../text/entry-text.tsx';

export interface Pair {
  readonly name: string;
  readonly value: string;
  /** Extra content to show below the value. */
  readonly more?: ReactNode;
}

interface SectionProps {
  readonly title: string;
  readonly count?: number;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, count, actions, children }: SectionProps): ReactNode {
  return (
    <section className="part" aria-label={title}>
      <details open>
        <summary>
          {title} {count !== undefined && <small>{formatNumber(count)}</small>}
        </summary>
        {children}
      </details>
      {actions && <div className="part-actions">{actions}</div>}
    </section>
  );
}

export function Pairs({ pairs, empty }: { pairs: readonly Pair[]; empty?: string }): ReactNode {
  if (pairs.length === 0) return <p className="note">{empty}</p>;
  return (
    <dl className="wire-pairs mono">
      {pairs.map(({ name, value, more }, position) => (
        // The position is the key, because names may repeat.
        <div key={position} className="wire-pair">
          <dt>
            <EntryText text={name} />
          </dt>
          <dd>
            <EntryText text={value} />
            {more}
          </dd>
        </div>
      ))}
    </dl>
  );
}
