import { clip, rounded, timeRange } from '@harken/analyzer';
import { getCaptureSummary } from '@harken/contract';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { findCapture } from '../../store/captures/find.ts';
import { captureUrl } from '../../store/captures/links.ts';
import { findTotals, HOSTS_SHOWN } from '../../store/captures/totals.ts';

export const summary: Handler = handle(getCaptureSummary, (input, context) =>
  scanTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    const totals = await findTotals(sql, capture);
    const { count, timed, sized, duration } = totals;
    const codes = totals.statusCodes ?? [];
    return largestThatFits(budgetOf(context), codes.length, (shown) => ({
      capture: capture.id,
      project: context.project.id,
      name: capture.name,
      url: captureUrl(context.services.settings, capture.id),
      partial: capture.partial,
      warnings: capture.warnings,
      totalRequests: count,
      failedRequests: totals.failed,
      totalDuration: rounded(duration),
      avgDuration: rounded(duration === null ? null : duration / timed),
      totalBytes: totals.bytes,
      statusCodes: codes.slice(0, shown).sort((a, b) => a.code - b.code),
      hosts: (totals.hosts ?? []).map((host) => ({ ...host, host: clip(host.host, 80) })),
      timeRange: timeRange(totals.start, totals.end),
      notes: notesOf(
        timed < count && `Durations leave out ${count - timed} of the requests (filter: duration:unknown).`,
        sized < count && `The total size leaves out ${count - sized} of the requests (filter: size:unknown).`,
        totals.hostCount > HOSTS_SHOWN && `These are the ${HOSTS_SHOWN} busiest of ${totals.hostCount} hosts.`,
        shown < codes.length &&
          `The ${codes.length - shown} rarest status codes are left out. search_requests can count any one of them.`,
      ),
    }));
  }),
);
