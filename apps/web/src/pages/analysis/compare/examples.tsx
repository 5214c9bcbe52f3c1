import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useProject } from '../../../data/session.ts';
import type { CompareSearch } from './search.ts';

export function RequestOf({
  capture,
  index,
  children,
}: {
  capture: string;
  index: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Link to="/captures/$capture/requests/$index" params={{ capture, index: String(index) }}>
      {children}
    </Link>
  );
}

interface ExamplesProps {
  /** The comparison that they belong to. */
  readonly search: CompareSearch;
  readonly baseIndex: number | undefined;
  readonly headIndex: number | undefined;
}

/** Links to a change's request on each side, and to their differences. */
export function Examples({ search, baseIndex, headIndex }: ExamplesProps): ReactNode {
  const project = useProject().id;
  const { base, head } = search;
  const hasBase = base !== undefined && baseIndex !== undefined;
  const hasHead = head !== undefined && headIndex !== undefined;
  return (
    <span className="examples">
      {hasBase && (
        <RequestOf capture={base} index={baseIndex}>
          base #{baseIndex}
        </RequestOf>
      )}
      {hasHead && (
        <RequestOf capture={head} index={headIndex}>
          head #{headIndex}
        </RequestOf>
      )}
      {hasBase && hasHead && (
        <Link
          to="/projects/$project/compare"
          params={{ project }}
          search={{ ...search, baseIndex: String(baseIndex), headIndex: String(headIndex) }}
        >
          Diff
        </Link>
      )}
    </span>
  );
}
