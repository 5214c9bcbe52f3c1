// The registry of commands for the command palette. Each view registers its commands while it is mounted.
import { type RefObject, useEffect, useRef } from 'react';

export interface Command {
  readonly group: string;
  readonly title: string;
  /** The keyboard shortcut for the command, if it has one. */
  readonly key?: string;
  readonly run: () => unknown;
}

// These are refs rather than effect events, because the palette reads them during rendering.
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

/** Returns all registered commands, starting with those of the most recently mounted view. */
export function currentCommands(): Command[] {
  return [...sources].reverse().flatMap(({ current }) => current);
}
