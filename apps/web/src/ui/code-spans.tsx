import type { ReactNode } from 'react';
import { visible } from './format.ts';

/** For text that marks code as Markdown does, and nothing else. `plain` draws what is between. */
export function withCode(text: string, plain: (part: string, key: number) => ReactNode = visible): ReactNode {
  return text.split('`').map((part, key) => (key % 2 ? <code key={key}>{visible(part)}</code> : plain(part, key)));
}
