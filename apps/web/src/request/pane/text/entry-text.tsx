import type { ReactNode } from 'react';
import { CapturedText } from '../../handles/captured-text.tsx';
import { useOpenEntry } from '../../location/open-entry.ts';

/** Text of the open request. */
export function EntryText({ text }: { text: string }): ReactNode {
  const { handles, timestamp } = useOpenEntry().detail;
  return <CapturedText text={text} handles={handles} at={timestamp} />;
}
