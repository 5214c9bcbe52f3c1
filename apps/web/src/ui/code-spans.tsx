import type { ReactNode } from 'react';
import { escapeBidi } from './format.ts';

/** Renders text in backticks as code, and supports no other Markdown. `plain` renders the text between code spans. */
export function withCode(text: string, plain: (part: string, key: number) => ReactNode = escapeBidi): ReactNode {
  return text.split('`').map((part, key) => (key % 2 ? <code key={key}>{escapeBidi(part)}</code> : plain(part, key)));
}
