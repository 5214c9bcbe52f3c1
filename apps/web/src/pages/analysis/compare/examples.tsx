import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useProject } from '../../../data/session.ts';
import type { CompareSearch } from './search.ts';

export function EntryLink({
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
  /** The URL parameters of the comparison that the requests belong to. */
  readonly search: CompareSearch;
  readonly baseIndex: number | undefined;
  readonly headIndex: number | undefined;
}

/** Links to an example request of a change on each side, and to the diff between the two. */
export function Examples({ search, baseIndex, headIndex }: ExamplesProps): ReactNode {
  const project = useProject().id;
  const { base, head } = search;
  const hasBase = base !== undefined && baseIndex !== undefined;
  const hasHead = head !== undefined && headIndex !== undefined;
  return (
    <span className="examples">
      {hasBase && (
        <EntryLink capture={base} index={baseIndex}>
          base #{baseIndex}
        </EntryLink>
      )}
      {hasHead && (
        <EntryLink capture={head} index={headIndex}>
          head #{headIndex}
        </EntryLink>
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
