// What the command palette offers. Each view adds its own commands for as long as it is shown.
import { type RefObject, useEffect, useRef } from 'react';

export interface Command {
  readonly group: string;
  readonly title: string;
  /** The key that does the same, if there is one. */
  readonly key?: string;
  readonly run: () => unknown;
}

// Refs and not effect events, because the palette reads them while it renders.
const sources = new Set<RefObject<readonly Command[]>>();

export function useCommands(commands: readonly Command[]): void {
  const latest = useRef(commands);
  useEffect(() => {
    latest.current = commands;
  });
  useEffect(() => {
    sources.add(latest);
    return () => void sources.delete(latest);
  }, []);
}

/** Those of the view that opened last come first. */
export function currentCommands(): Command[] {
  return [...sources].reverse().flatMap(({ current }) => current);
}
