import type { Services } from '../../platform/services.ts';
import { enforceRate } from './rates.ts';

export async function enforceCallRate(
  { db, settings: { tokenCallsPerMinute: limit } }: Services,
  tokenId: string,
  calls = 1,
): Promise<void> {
  if (limit === undefined) return;
  const refusal = `This token has made its ${limit} calls for this minute. Slow down, or have the operator raise HARKEN_TOKEN_CALLS_PER_MINUTE.`;
  await enforceRate(db, { name: 'calls', limit, seconds: 60, refusal }, tokenId, calls);
}
