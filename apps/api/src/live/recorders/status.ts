import { objectOf, parseJson, textOf } from '@harken/analyzer';
import type { RecordingOptions } from '@harken/analyzer/recorder';
import type { RecordingStatus } from '@harken/contract';
import { ApiError, isOwnerOrAdmin, type ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { captureUrl } from '../../store/captures/links.ts';
import { type ListedRow, listedRow, rowFields } from '../../store/selecting/rows.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { abilitiesOf } from './abilities.ts';
import { lossesOf } from './losses.ts';

const RATE_SECONDS = 10;

interface StatusRow {
  log: string;
  options: string | null;
  startedAt: Date;
  stopsAt: Date | null;
  stopping: boolean;
  /** Whether this is a browser recording whose tabs have all disconnected. */
  isIdle: boolean;
  failedRequests: number;
}

export function requireStarter(context: ProjectContext, capture: Pick<StoredCapture, 'createdBy'>): void {
  if (!isOwnerOrAdmin(context, capture.createdBy))
    throw new ApiError(
      403,
      'not_yours',
      "Someone else started this recording. Ask them or one of the project's admins.",
    );
}

export function statusOf(context: ProjectContext, reference = 'live'): Promise<RecordingStatus> {
  return readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, reference);
    const { log, options, startedAt, stopsAt, stopping, isIdle, ...totals } = onlyRow(
      await sql<StatusRow[]>`
        select log, options, created_at as "startedAt", stops_at as "stopsAt", stopping_since is not null as stopping, failed_count as "failedRequests",
          source = 'browser' and not exists (
            select from targets t join browsers b on b.id = browser_id where t.capture_key = key and connected_until > now()
          ) as "isIdle"
        from captures left join recordings on capture_key = key where key = ${capture.key}
      `,
    );
    const abilities = abilitiesOf(capture.source, textOf(objectOf(objectOf(parseJson(log)).browser).name));
    if (!abilities)
      throw new ApiError(404, 'not_a_recording', 'This capture was not recorded. Name a recording, or use `live`.');
    const { recent, ...counts } = onlyRow(
      await sql<{ pendingRequests: number; totalBytes: number | null; recent: number }[]>`
        select (count(*) filter (where pending))::int as "pendingRequests", sum(size) as "totalBytes",
          (count(*) filter (where started_at > (extract(epoch from now()) - ${RATE_SECONDS})::float8 * 1000))::int as recent
        from ${entriesIn(sql, capture)}
      `,
    );
    const [last] = await sql<{ row: ListedRow }[]>`
      select json_build_object(${rowFields(sql)}) as row from ${entriesIn(sql, capture)} order by index desc limit 1
    `;
    const { gaps, dropped, connected, warnings } = await lossesOf(sql, capture.key, false);
    const { requestBodies, responseBodies } = JSON.parse(options ?? '{}') as Partial<RecordingOptions>;
    if (isIdle) warnings.push('None of the recorded tabs is connected, so no more requests will arrive.');
    return {
      capture: capture.id,
      name: capture.name,
      url: captureUrl(context.services.settings, capture.id),
      state: !stopsAt ? 'closed' : stopping ? 'stopping' : 'open',
      startedAt: startedAt.toISOString(),
      stopsAt: stopsAt?.toISOString(),
      totalRequests: capture.entryCount,
      ...totals,
      ...counts,
      requestsPerSecond: recent / RATE_SECONDS,
      lastRequest: last && listedRow(context, last.row),
      requestBodies,
      responseBodies,
      gaps,
      dropped,
      recorder: { ...abilities, connected },
      warnings: stopsAt ? [...capture.warnings, ...warnings] : capture.warnings,
    };
  });
}
