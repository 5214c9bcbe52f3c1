import type { ReactNode } from 'react';

const PATHS = {
  close: 'm4 4 8 8m0-8-8 8',
  menu: 'M2.5 4h11m-11 4h11m-11 4h11',
  more: 'M3 8a.5.5 0 1 0 0 .01M8.5 8a.5.5 0 1 0 0 .01M14 8a.5.5 0 1 0 0 .01',
  pin: 'M5 2h6M6 2v4L4 9.5h8L10 6V2zM8 9.5V14',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0m-1.2 3.3L14 14',
};

/** A decorative icon, hidden from screen readers. The surrounding button must have the accessible name. */
export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
