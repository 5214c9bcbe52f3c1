import { HANDLE } from '@harken/analyzer/syntax';
import { Fragment, type ReactNode } from 'react';
import { escapeBidi } from '../../ui/format.ts';
import { HandleChip } from './chip.tsx';
import type { Handles } from './facts.ts';

interface CapturedProps {
  readonly text: string;
  readonly handles: Handles | undefined;
  /** The request's start time. A token's expiry is described relative to it. */
  readonly at: string | null;
}

export function handlesOf(pages: readonly { handles?: Handles }[]): Handles {
  return Object.fromEntries(pages.flatMap(({ handles }) => Object.entries(handles ?? {})));
}

/** Splits text so that plain text is at the even positions and handles are at the odd positions. */
export function splitAtHandles(text: string): string[] {
  return text.split(new RegExp(`(${HANDLE.source})`));
}

/** Renders captured text safely, with each handle shown as a chip followed by its facts. */
export function CapturedText({ text, handles, at }: CapturedProps): ReactNode {
  return splitAtHandles(text).map((part, position) => (
    <Fragment key={position}>
      {position % 2 === 1 ? <HandleChip handle={part} facts={handles?.[part]} at={at} /> : escapeBidi(part)}
    </Fragment>
  ));
}
