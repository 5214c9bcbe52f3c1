import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatDuration } from '../../ui/format.ts';

const AXIS_HEIGHT = 16;
/** The allowed tick intervals in milliseconds, chosen so that ticks fall on whole seconds, minutes, hours and days. */
const TICKS = [
  1,
  2,
  5,
  10,
  20,
  50,
  100,
  200,
  500,
  ...[1, 2, 5, 10, 15, 30].flatMap((n) => [n * 1000, n * 60_000]),
  ...[1, 2, 6, 12].map((n) => n * 3_600_000),
  ...[1, 2, 10, 100, 1000, 10_000, 1e6].map((n) => n * 86_400_000),
].toSorted((a, b) => a - b);

/** Formats minutes and hours as mm:ss or hh:mm:ss, because rounding them could give two ticks the same label. */
function tickLabel(time: number, length: number): string {
  if (length < 120_000 || length >= 86_400_000) return formatDuration(time);
  return new Date(time).toISOString().slice(length < 3_600_000 ? 14 : 11, 19);
}

export interface PlotData {
  readonly steps: readonly { count: number; failed: number }[];
  /** The length of the time axis in milliseconds. */
  readonly length: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Draws a histogram of requests over time, with failures in front. `onDrag` receives the selected range in milliseconds
 * from the start.
 */
export function plotTimeline(
  box: HTMLElement,
  { steps, length, width, height }: PlotData,
  onDrag: (from: number, to: number) => void,
): uPlot {
  // A canvas cannot use CSS variables, so resolve them here.
  const colour = (name: string): string => getComputedStyle(box).getPropertyValue(name);
  const bars = (name: string): uPlot.Series => ({
    fill: colour(name),
    width: 0,
    paths: uPlot.paths.bars?.({ size: [0.9, Number.POSITIVE_INFINITY, 1] }),
    points: { show: false },
  });
  const most = Math.max(1, ...steps.map(({ count }) => count));
  // Give bars a minimum height, so that one failure among thousands of requests is visible.
  const visible = (count: number): number | null => (count > 0 ? Math.max(count, most / 10) : null);
  const options: uPlot.Options = {
    width,
    height,
    padding: [4, 0, 0, 0],
    legend: { show: false },
    scales: { x: { time: false, range: [0, length] }, y: { range: [0, most] } },
    cursor: { y: false, points: { show: false }, drag: { x: true, y: false, setScale: false, dist: 3 } },
    series: [{}, bars('--edge'), bars('--bad')],
    axes: [
      {
        size: AXIS_HEIGHT,
        gap: 2,
        space: 90,
        incrs: TICKS,
        stroke: colour('--muted'),
        font: `11px ${colour('--sans')}`,
        ticks: { show: false },
        grid: { stroke: colour('--line'), width: 1 },
        // Omit labels at both ends, where they would be cut in half.
        values: (_, times) =>
          times.map((time) => (time > 0 && time < length * (1 - 24 / width) ? tickLabel(time, length) : '')),
      },
      { show: false },
    ],
    hooks: {
      setSelect: [
        (plot) => {
          const { left, width: dragged } = plot.select;
          if (dragged > 0) onDrag(plot.posToVal(left, 'x'), plot.posToVal(left + dragged, 'x'));
          plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
        },
      ],
    },
  };
  const times = steps.map((_, step) => ((step + 0.5) * length) / steps.length);
  return new uPlot(
    options,
    [times, steps.map(({ count }) => visible(count)), steps.map(({ failed }) => visible(failed))],
    box,
  );
}
