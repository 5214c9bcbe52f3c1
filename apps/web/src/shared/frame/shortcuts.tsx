import type { ProjectRow } from '@harken/contract';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Icon } from '../../ui/icon.tsx';
import { PALETTE_KEY } from '../keyboard/palette-key.ts';
import { useKeys } from '../keyboard/use-keys.ts';

// These are loaded on demand, because the top bar is part of every first page load.
const Palette = lazy(async () => ({ default: (await import('./palette.tsx')).Palette }));
const KeyHelp = lazy(async () => ({ default: (await import('../keyboard/key-help.tsx')).KeyHelp }));

/** Handles the shortcuts that work on every page, and shows a button that opens the command palette. */
export function Shortcuts({ project }: { project: ProjectRow | undefined }): ReactNode {
  const [shown, show] = useState<'palette' | 'help'>();
  useKeys({ '?': () => show('help') });
  // Unlike single-key shortcuts, Ctrl+K also works while the user is typing in a field.
  useEffect(() => {
    const toggle = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || event.key.toLowerCase() !== 'k')
        return;
      event.preventDefault();
      const isCovered = document.querySelector('dialog[open]') !== null;
      show((old) => (old === 'palette' ? undefined : old || !isCovered ? 'palette' : old));
    };
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, []);
  const close = (): void => show(undefined);
  return (
    <>
      <button
        type="button"
        className="palette-button"
        aria-label="Commands"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => show('palette')}
      >
        <Icon name="search" />
        <span>Commands</span>
        <kbd data-key={PALETTE_KEY} />
      </button>
      <Suspense>
        {shown === 'palette' && <Palette project={project} onHelp={() => show('help')} onClose={close} />}
        {shown === 'help' && <KeyHelp onClose={close} />}
      </Suspense>
    </>
  );
}
