import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';

const STEP = 16;

interface ResizerProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** Measures the current rendered value, for an element that has been stretched to fit. */
  readonly measure?: (resizer: HTMLElement) => number;
  /** Returns how much the value changes when the edge moves one pixel to the right. */
  readonly perPixel?: (resizer: HTMLElement) => number;
  readonly onChange: (value: number) => void;
}

/** A vertical edge that can be moved by dragging or with the arrow keys. */
export function Resizer({ label, value, min, max, measure, perPixel, onChange }: ResizerProps): ReactNode {
  const dragStart = useRef<{ x: number; value: number }>(undefined);
  const valueOf = (resizer: HTMLElement): number => measure?.(resizer) ?? value;
  const move = (resizer: HTMLElement, from: number, pixels: number): void =>
    onChange(Math.min(max, Math.max(min, from + pixels * (perPixel?.(resizer) ?? 1))));

  function startDrag({ currentTarget, pointerId, clientX }: PointerEvent<HTMLElement>): void {
    currentTarget.setPointerCapture(pointerId);
    dragStart.current = { x: clientX, value: valueOf(currentTarget) };
  }

  function moveByKey(event: KeyboardEvent<HTMLElement>): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    move(event.currentTarget, valueOf(event.currentTarget), event.key === 'ArrowLeft' ? -STEP : STEP);
  }

  return (
    <div
      className="resizer"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={Math.round(value)}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={startDrag}
      onPointerMove={({ currentTarget, clientX }) =>
        dragStart.current && move(currentTarget, dragStart.current.value, clientX - dragStart.current.x)
      }
      onLostPointerCapture={() => {
        dragStart.current = undefined;
      }}
      onKeyDown={moveByKey}
    />
  );
}
