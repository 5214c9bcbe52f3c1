import { HANDLE } from '@harken/analyzer/syntax';
import { Fragment, type ReactNode } from 'react';
import { escapeBidi } from '../../ui/format.ts';
import { HandleChip } from './chip.tsx';
import type { Handles } from './facts.ts';

interface CapturedProps {
  readonly text: string;
  readonly handles: Handles | undefined;
  /** When the request started. */
  readonly at: string | null;
}

export function handlesOf(pages: readonly { handles?: Handles }[]): Handles {
  return Object.fromEntries(pages.flatMap(({ handles }) => Object.entries(handles ?? {})));
}

/** Plain text at the even positions, and a handle at each odd one. */
export function splitAtHandles(text: string): string[] {
  return text.split(new RegExp(`(${HANDLE.source})`));
}

/** Text from a capture, as text, with each handle as a chip and its facts beside it. */
export function CapturedText({ text, handles, at }: CapturedProps): ReactNode {
  return splitAtHandles(text).map((part, position) => (
    <Fragment key={position}>
      {position % 2 === 1 ? <HandleChip handle={part} facts={handles?.[part]} at={at} /> : escapeBidi(part)}
    </Fragment>
  ));
}
