import type { ReactNode } from 'react';
import { escapeBidi } from './format.ts';

/** For text that marks code as Markdown does, and nothing else. `plain` draws what is between. */
export function withCode(text: string, plain: (part: string, key: number) => ReactNode = escapeBidi): ReactNode {
  return text.split('`').map((part, key) => (key % 2 ? <code key={key}>{escapeBidi(part)}</code> : plain(part, key)));
}
