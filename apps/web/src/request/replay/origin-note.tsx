import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { EntryDetail } from '../location/open-entry.ts';

export function OriginNote({ detail: { replayOf, edited } }: { detail: EntryDetail }): ReactNode {
  if (!replayOf)
    return (
      edited && (
        <span className="tag warn" title="It was edited at a breakpoint">
          edited
        </span>
      )
    );
  return (
    <Link
      className="tag"
      to="/captures/$capture/requests/$index"
      params={{ capture: replayOf.capture, index: String(replayOf.index) }}
    >
      replay of #{replayOf.index}
    </Link>
  );
}
