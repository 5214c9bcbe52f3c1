// Where rows stand in a scrolling box. Browsers cap an element's height, so the rows of a very long list each get a
// slot that is lower than a row, and those in view are spread out again.
const MAX_HEIGHT = 15_000_000;

export interface Geometry {
  readonly slot: number;
  readonly height: number;
  /** Rows that fit in the box, with a fraction. */
  readonly visible: number;
  readonly topOf: (offset: number, scrollTop: number) => number;
  /** The nearest scroll position that shows all of a row. */
  readonly scrollFor: (offset: number, scrollTop: number) => number;
}

export function geometryOf(count: number, rowHeight: number, boxHeight: number): Geometry {
  const slot = Math.min(rowHeight, Math.max(1, Math.floor(MAX_HEIGHT / count)));
  const visible = Math.min(count, Math.max(1, boxHeight / rowHeight));
  return {
    slot,
    visible,
    height: (count - visible) * slot + visible * rowHeight,
    topOf: (offset, scrollTop) => offset * rowHeight - scrollTop * (rowHeight / slot - 1),
    scrollFor: (offset, scrollTop) =>
      Math.min(offset * slot, Math.max(scrollTop, Math.ceil((offset + 1 - visible) * slot))),
  };
}
