// Places a capture's events among the rows of the table. The dashboard loads only the rows in view, so it cannot do this.
import { type CaptureEvent, clip, isoTime, isProblemEvent, parseFilter } from '@harken/analyzer';
import { listTableEvents, type TableEvent } from '@harken/contract';
import { budgetOf, largestThatFits } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { findCapture } from '../../store/captures/find.ts';
import { loadEvents } from '../../store/events/events.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { hiddenBySql, noiseInForce } from '../../store/selecting/noise.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

const TEXT_LENGTH = 200;

function toTableEvent(event: CaptureEvent, offset: number): TableEvent {
  const { kind, time, text, duration } = event;
  const [line = ''] = text.split('\n', 1);
  return {
    kind,
    time: isoTime(time) ?? '',
    text: clip(line, TEXT_LENGTH),
    duration,
    isProblem: isProblemEvent(event),
    offset,
  };
}

export const events: Handler = handle(listTableEvents, (input, context) =>
  scanTraffic(context, async (sql) => {
    const { sort = 'time' } = input;
    const capture = await findCapture(sql, context, input.capture);
    const condition = await withEndpoints(sql, capture, parseFilter(input.filter ?? ''));
    const shown = (await loadEvents(sql, capture)).filter((event) => event.kind === 'action' || isProblemEvent(event));
    if (shown.length === 0) return { capture: capture.id, items: [] };

    const hiding = await noiseInForce(sql, context, capture, input);
    // A file may be slightly out of time order. There, an event goes before the first request that started after it.
    const moment = sort.endsWith('index')
      ? sql`coalesce(max(started_at) over (order by index), '-infinity')`
      : sql`started_at`;
    // A request's gap is the number of events before it. Requests without a time are last in both time orders.
    const gaps = await sql<{ gap: number; count: number }[]>`
      select width_bucket(moment, ${shown.map(({ time }) => time)}::float8[]) as gap, count(*)::int as count
      from (
        select ${moment} as moment from ${entriesIn(sql, capture, condition)} where (${hiddenBySql(sql, hiding, capture)}) is null
      ) listed where moment is not null group by 1
    `;
    const counts = new Map(gaps.map(({ gap, count }) => [gap, count]));
    const total = gaps.reduce((sum, { count }) => sum + count, 0);
    const isDescending = sort.startsWith('-');
    let earlier = 0;
    const placed = shown.map((event, position) => {
      earlier += counts.get(position) ?? 0;
      return toTableEvent(event, isDescending ? total - earlier : earlier);
    });
    // If they do not all fit, keep the latest, because a failure is usually at the end.
    return largestThatFits(budgetOf(context), placed.length, (count) => {
      const kept = placed.slice(placed.length - count);
      return { capture: capture.id, items: isDescending ? kept.toReversed() : kept };
    });
  }),
);
