import { randomUUID } from 'node:crypto';
import { RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import { postBatch, type startRecording } from '@harken/contract';
import type { z } from 'zod';
import { createLink } from '../../identity/links/links.ts';
import type { ProjectContext } from '../../operation/handler.ts';
import { captureUrl } from '../../store/captures/links.ts';
import type { NewRecording } from './open.ts';
import { openRecording } from './open.ts';

const HOUR = 3_600_000;

export type RecordingRequest = Omit<z.output<typeof startRecording.input>, 'target' | 'recorder'>;
export type StartedRecording = z.output<typeof startRecording.output>;

/** Opens a recording, and creates the link to which its recorders post their batches. */
export async function openWithLink(
  context: ProjectContext,
  { name, duration = HOUR, secretNames, keepOriginals, ...options }: RecordingRequest,
  { password, ...recorder }: Pick<NewRecording, 'source' | 'alongside'> & { readonly password?: string },
): Promise<{ key: number; recorderUrl: string; started: StartedRecording }> {
  const id = randomUUID();
  // The link lasts longer than the recording, so that the last batches can arrive after it stops.
  const link = await createLink(context, postBatch, { capture: id }, { seconds: (duration + HOUR) / 1000 });
  const opened = await openRecording(context, {
    ...recorder,
    id,
    name: name?.trim() || `recording-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}`,
    options: { ...RECORDING_DEFAULTS, ...options },
    duration,
    secretNames,
    keepOriginals,
    access: { password, link: link.url.split('/').at(-1) },
  });
  const url = captureUrl(context.services.settings, id);
  const started = { id, capture: id, name: opened.name, url, stopsAt: opened.stopsAt.toISOString() };
  return { key: opened.key, recorderUrl: link.url, started };
}
