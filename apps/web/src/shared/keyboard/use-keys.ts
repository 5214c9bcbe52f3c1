import { useEffect, useEffectEvent } from 'react';

const FIELDS = 'input:not([type="checkbox"]), textarea, select, [contenteditable="true"]';
const LAYERS = 'dialog[open], :popover-open, [data-radix-popper-content-wrapper]';

/**
 * Returns true if a key press is not for a page shortcut: it has a modifier, was typed in a field or was already
 * handled, or a dialog or popover is open.
 */
function isTaken(event: KeyboardEvent): boolean {
  const [source] = event.composedPath();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  return (source instanceof Element && source.matches(FIELDS)) || document.querySelector(LAYERS) !== null;
}

/** Registers page-wide shortcuts, keyed by `KeyboardEvent.key`, while the component is mounted. */
export function useKeys(actions: Readonly<Record<string, () => unknown>>, applies?: () => boolean): void {
  const act = useEffectEvent((event: KeyboardEvent) => {
    if (!Object.hasOwn(actions, event.key) || isTaken(event) || applies?.() === false) return;
    event.preventDefault();
    actions[event.key]?.();
  });
  useEffect(() => {
    addEventListener('keydown', act);
    return () => removeEventListener('keydown', act);
  }, []);
}
