import type { RecordingOptions } from '@harken/analyzer/recorder';
import { ApiError } from '../../operation/index.ts';
import type { Services } from '../../platform/services.ts';
import { awaitConfirmation, notifyRecorders } from './commands.ts';

/** Switches the recording of bodies on or off, and waits until the recorders have confirmed it. */
export async function switchBodies(
  { sql }: Services,
  key: number,
  change: Partial<Pick<RecordingOptions, 'requestBodies' | 'responseBodies'>>,
): Promise<void> {
  const { count } = await sql`
    update recordings set options = (options::jsonb || ${JSON.stringify(change)}::text::jsonb)::text where capture_key = ${key}
  `;
  if (count === 0) throw new ApiError(409, 'recording_closed', 'The recording has ended. Start another.');
  await notifyRecorders(sql, key);
  await awaitConfirmation(sql, key);
}
