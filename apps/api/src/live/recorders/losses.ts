import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';

interface LossCounts {
  gaps: number;
  dropped: number;
  unfinished: number;
  connected: number;
}

/** Counts the data that a recording's recorders failed to deliver, and describes it as warnings. */
export async function lossesOf(
  sql: Transaction,
  key: number,
  isEnded: boolean,
): Promise<LossCounts & { warnings: string[] }> {
  const counted = onlyRow(
    await sql<LossCounts[]>`
      select coalesce(sum(gaps), 0)::float8 as gaps, coalesce(sum(dropped), 0)::float8 as dropped, (count(*) filter (where not finished))::int as unfinished,
        (count(*) filter (where not finished and connected_until > now()))::int as connected
      from recorders where capture_key = ${key}
    `,
  );
  const warnings = [
    counted.gaps > 0 && `Batches that never arrived: ${counted.gaps}. Their requests are missing.`,
    counted.dropped > 0 &&
      `Requests, bodies or messages that were dropped because a recorder's buffer was full: ${counted.dropped}.`,
    isEnded &&
      counted.unfinished > 0 &&
      'A recorder disconnected without finishing, so its last requests may be missing.',
  ];
  return { ...counted, warnings: warnings.filter((warning) => warning !== false) };
}
