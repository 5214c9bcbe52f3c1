// Highlights handles and search matches in the code view. Only the visible text is scanned, so the body's size does not
// matter.

import type { Extension, Range } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { HANDLE, kindOf } from '@harken/analyzer/syntax';
import { type Matches, markClass, spansWithin } from '../text/find.ts';

const PREFIX = 'REDACTED_'.length;
const affix = Decoration.mark({ class: 'handle-affix' });
const kind = Decoration.mark({ class: 'handle-kind' });

function overHandles(view: EditorView, mark: (handle: string, at: number) => Range<Decoration>[]): DecorationSet {
  const ranges = view.visibleRanges.flatMap(({ from, to }) =>
    [...view.state.sliceDoc(from, to).matchAll(HANDLE)].flatMap(({ 0: handle, index }) => mark(handle, from + index)),
  );
  return Decoration.set(ranges, true);
}

function chip(handle: string, at: number): Range<Decoration>[] {
  const attributes = { role: 'button', tabindex: '0', 'aria-haspopup': 'dialog', 'data-handle': handle };
  return [Decoration.mark({ class: 'handle', attributes }).range(at, at + handle.length)];
}

function chipParts(handle: string, at: number): Range<Decoration>[] {
  const kindEnd = at + PREFIX + kindOf(handle).length;
  return [affix.range(at, at + PREFIX), kind.range(at + PREFIX, kindEnd), affix.range(kindEnd, kindEnd + 1)];
}

/** Shows handles as chips. If `isExact` is true, a chip shows every character of its handle. */
export function handleMarks(isExact: boolean): Extension {
  return [
    // Use outer decorations, so that syntax highlighting does not split a chip in two.
    EditorView.outerDecorations.of((view) => overHandles(view, chip)),
    isExact ? [] : EditorView.decorations.of((view) => overHandles(view, chipParts)),
  ];
}

export function foundMarks(found: Matches): Extension {
  return EditorView.decorations.of(({ visibleRanges }) => {
    const spans = new Set(visibleRanges.flatMap(({ from, to }) => spansWithin(found, from, to)));
    return Decoration.set([...spans].map((span) => Decoration.mark({ class: markClass(found, span) }).range(...span)));
  });
}
