import type { ReactNode } from 'react';
import { withCode } from '../../ui/code-spans.tsx';
import { CapturedText } from '../handles/captured-text.tsx';

/** Renders a sentence of a diagnosis. It quotes captured text, so only code spans and handles get any markup. */
export function FindingText({ text }: { text: string }): ReactNode {
  return withCode(text, (part, key) => <CapturedText key={key} text={part} handles={undefined} at={null} />);
}
