import type { ReactNode } from 'react';
import { CapturedText } from '../../handles/captured-text.tsx';
import { useOpenEntry } from '../../location/open-entry.ts';

/** Renders text from the open entry, with the facts of that entry's handles. */
export function EntryText({ text }: { text: string }): ReactNode {
  const { handles, timestamp } = useOpenEntry().detail;
  return <CapturedText text={text} handles={handles} at={timestamp} />;
}
