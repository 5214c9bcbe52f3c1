import { type ReactNode, useEffect, useState } from 'react';

/** A button that copies text. `text` may be a function if the text is expensive to compute. */
export function CopyButton({ text, label = 'Copy' }: { text: string | (() => string); label?: string }): ReactNode {
  const read = (): string => (typeof text === 'string' ? text : text());
  const [state, setState] = useState<'idle' | 'copied' | 'refused'>('idle');
  useEffect(() => {
    const timer = state === 'copied' ? setTimeout(() => setState('idle'), 1500) : undefined;
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(read());
      setState('copied');
    } catch {
      setState('refused');
    }
  }

  // The clipboard API is unavailable over plain HTTP, so show the text selected for the user to copy.
  if (state === 'refused') {
    return (
      <textarea
        aria-label="Copy this with the keyboard"
        rows={1}
        readOnly
        autoFocus
        value={read()}
        onFocus={(event) => event.target.select()}
        onBlur={() => setState('idle')}
      />
    );
  }
  return (
    <button type="button" aria-live="polite" onClick={() => void copy()}>
      {state === 'copied' ? 'Copied' : label}
    </button>
  );
}

export function Snippet({ text, label }: { text: string; label: string }): ReactNode {
  return (
    <div className="snippet" role="group" aria-label={label}>
      <pre>{text}</pre>
      <CopyButton text={text} />
    </div>
  );
}
