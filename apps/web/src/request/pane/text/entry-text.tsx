import type { ReactNode } from 'react';
import { Captured } from '../../handles/captured-text.tsx';
import { useShown } from '../../location/open-entry.ts';

/** Text of the open request. */
export function Wire({ text }: { text: string }): ReactNode {
  const { handles, timestamp } = useShown().detail;
  return <Captured text={text} handles={handles} at={timestamp} />;
}
