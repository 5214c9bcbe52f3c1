// The upload queue. It lives outside React, so that uploads continue when the user opens another page.
import { listCaptures, type Uploaded, uploadCapture } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import { useSyncExternalStore } from 'react';
import { api, detectSignOut, queryClient, refresh } from '../../data/client.ts';
import { hasStatus } from '../../ui/errors.ts';
import { sendFile } from './send-file.ts';

export type UploadOptions = Arguments<typeof uploadCapture.input> & { project: string };

const MAX_ATTEMPTS = 10;
/** This text occurs in the key of every query that covers all captures of the project. */
const EVERY_CAPTURE = '"capture":"*"';

export type Progress =
  | { readonly step: 'queued' }
  | { readonly step: 'sending'; readonly fraction: number }
  | { readonly step: 'waiting'; readonly seconds: number }
  | { readonly step: 'stored'; readonly capture: Uploaded }
  | { readonly step: 'cancelled' }
  | { readonly step: 'refused'; readonly error: Error };

export interface Upload {
  readonly id: number;
  readonly project: string;
  readonly filename: string;
  readonly progress: Progress;
  readonly cancel: () => void;
}

let uploads: readonly Upload[] = [];
let serial = 0;
let tail = Promise.resolve<Uploaded | undefined>(undefined);
const listeners = new Set<() => void>();

export function isFinished({ progress }: Upload): boolean {
  return ['stored', 'cancelled', 'refused'].includes(progress.step);
}

function warnBeforeLeaving(event: Event): void {
  event.preventDefault();
}

function publish(next: readonly Upload[]): void {
  uploads = next;
  if (uploads.every(isFinished)) removeEventListener('beforeunload', warnBeforeLeaving);
  else addEventListener('beforeunload', warnBeforeLeaving);
  for (const listener of listeners) listener();
}

/** Reports the progress of one upload to the list. After the upload is cancelled, further reports are ignored. */
interface UploadTracker {
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
}

function trackUpload(file: File, project: string): UploadTracker {
  const id = ++serial;
  const stop = new AbortController();
  const report = (progress: Progress): void => {
    if (!stop.signal.aborted) publish(uploads.map((each) => (each.id === id ? { ...each, progress } : each)));
  };
  const cancel = (): void => {
    report({ step: 'cancelled' });
    stop.abort();
  };
  publish([...uploads, { id, project, filename: file.name, progress: { step: 'queued' }, cancel }]);
  return { signal: stop.signal, report };
}

function pause(seconds: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, seconds * 1000);
    signal.addEventListener('abort', resolve);
  });
}

async function sendWithRetries(
  file: File,
  options: UploadOptions,
  { signal, report }: UploadTracker,
): Promise<Uploaded> {
  for (let attempt = 1; ; attempt++) {
    try {
      report({ step: 'sending', fraction: 0 });
      return await sendFile(
        uploadCapture,
        api.url(uploadCapture, options),
        file,
        (fraction) => report({ step: 'sending', fraction }),
        signal,
      );
    } catch (error) {
      const seconds = hasStatus(error, 503) || hasStatus(error, 429) ? error.retryAfter : undefined;
      if (seconds === undefined || attempt === MAX_ATTEMPTS) throw error;
      report({ step: 'waiting', seconds });
      await pause(seconds, signal);
    }
  }
}

async function send(file: File, options: UploadOptions, tracker: UploadTracker): Promise<Uploaded | undefined> {
  try {
    const capture = await sendWithRetries(file, options, tracker);
    tracker.report({ step: 'stored', capture });
    void queryClient.invalidateQueries({ predicate: ({ queryHash }) => queryHash.includes(EVERY_CAPTURE) });
    return capture;
  } catch (error) {
    detectSignOut(error);
    tracker.report({
      step: 'refused',
      error: error instanceof Error ? error : new Error('The upload failed. Try again.'),
    });
    return undefined;
  } finally {
    // Refresh after a failure too, because the capture may have been stored just before the connection was lost.
    void refresh(listCaptures);
  }
}

/**
 * Queues a file, and resolves to the stored capture, or to undefined on failure. Files are sent one at a time, so that
 * a large drop does not fill the service's queue.
 */
export function enqueue(file: File, options: UploadOptions): Promise<Uploaded | undefined> {
  const tracker = trackUpload(file, options.project);
  tail = tail.then(() => send(file, options, tracker));
  return tail;
}

/** Shows a file as refused in the list, without sending it. */
export function refuse(file: File, project: string, message: string): void {
  trackUpload(file, project).report({ step: 'refused', error: new Error(message) });
}

export function dismiss(isUnwanted: (upload: Upload) => boolean): void {
  publish(uploads.filter((upload) => !isUnwanted(upload)));
}

export function dismissStored(capture: string): void {
  dismiss(({ progress }) => progress.step === 'stored' && progress.capture.id === capture);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useUploads(): readonly Upload[] {
  return useSyncExternalStore(subscribe, () => uploads);
}
