import type { ReactNode } from 'react';
import { escapeBidi } from './format.ts';

/** A captured URL, as text. Its origin is the same in most rows, so it recedes, and leaves room for the path. */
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
