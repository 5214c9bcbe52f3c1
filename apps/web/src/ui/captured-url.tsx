import type { ReactNode } from 'react';
import { escapeBidi } from './format.ts';

/**
 * Shows a captured URL as text. The origin is dimmed, because it is the same in most rows and the path matters more.
 */
export function CapturedUrl({ url }: { url: string }): ReactNode {
  const text = escapeBidi(url);
  const [, host, rest = text] = /^(?:https:\/\/|(?=\w+:\/\/))((?:\w+:\/\/)?[^/?#]*)(.*)$/s.exec(text) ?? [];
  return (
    <span className="address">
      <span className="muted">{host}</span>
      {rest}
    </span>
  );
}
