import { useEffect, useEffectEvent } from 'react';

const FIELDS = 'input:not([type="checkbox"]), textarea, select, [contenteditable="true"]';
const LAYERS = 'dialog[open], :popover-open, [data-radix-popper-content-wrapper]';

/** A key belongs to the field that it is typed in, to whatever lies over the page, or to a widget that handled it. */
function isTaken(event: KeyboardEvent): boolean {
  const [source] = event.composedPath();
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  return (source instanceof Element && source.matches(FIELDS)) || document.querySelector(LAYERS) !== null;
}

/** Shortcuts for the whole page, by `KeyboardEvent.key`, for as long as the component is shown. */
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
