import type { ProjectRow } from '@harken/contract';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { addFiles } from './add-files.ts';
import { refuse } from './upload-queue.ts';

const DRAGS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const;

function onFileDrags(react: (event: DragEvent) => void): () => void {
  const stop = new AbortController();
  for (const type of DRAGS) {
    const listener = (event: DragEvent): unknown => event.dataTransfer?.types.includes('Files') && react(event);
    addEventListener(type, listener, { capture: true, signal: stop.signal });
  }
  return () => stop.abort();
}

/** Stops the browser from navigating to a dropped file. This applies to every page, including the sign-in form. */
export function preventOpeningDroppedFiles(): void {
  onFileDrags((event) => event.preventDefault());
}

/** Calls `onFiles` with dropped files. Returns whether files are being dragged over the window. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    // Track the last element entered. `dragenter` on the next element fires before `dragleave` on the previous one, and
    // Safari does not set `relatedTarget`.
    let entered: EventTarget | null = null;
    return onFileDrags(({ type, target, dataTransfer }) => {
      if (type === 'dragenter' || type === 'dragover') entered = target;
      else if (type === 'drop' || target === entered) entered = null;
      setOver(entered !== null);
      if (type === 'drop') take([...(dataTransfer?.files ?? [])]);
    });
  }, []);
  return isOver;
}

function whyCannotUpload(project: ProjectRow | undefined): string | undefined {
  if (!project) return 'You cannot upload, because you do not belong to a project.';
  if (project.role !== 'viewer') return undefined;
  return `You cannot upload to ${project.name}. Ask one of its admins to make you a member.`;
}

export function FileDrop({ project }: { project: ProjectRow | undefined }): ReactNode {
  const obstacle = whyCannotUpload(project);
  const isOver = useFileDrop((files) => {
    if (!project) return;
    if (obstacle) for (const file of files) refuse(file, project.id, obstacle);
    else addFiles(files, project.id);
  });
  if (!isOver) return null;
  return (
    <div className={obstacle ? 'drop-overlay closed' : 'drop-overlay'} role="status">
      <strong>{obstacle ?? `Drop to upload to ${project?.name}`}</strong>
      {!obstacle && (
        <p>
          HAR files, Playwright traces or zipped reports, Chrome NetLogs, Fiddler archives or mitmproxy flows. Secrets
          are replaced before anything is stored.
        </p>
      )}
    </div>
  );
}
