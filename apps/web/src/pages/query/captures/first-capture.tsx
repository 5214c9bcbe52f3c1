import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useProject } from '../../../data/session.ts';
import { HarInstructions } from '../../../shared/uploads/har-instructions.tsx';
import { dismissStored, enqueue } from '../../../shared/uploads/upload-queue.ts';
import { ErrorNotice } from '../../../ui/states.tsx';
import sampleUrl from './sample.har?url';

async function fetchSample(): Promise<File> {
  const response = await fetch(sampleUrl).catch(() => undefined);
  if (!response?.ok) throw new Error('The sample could not be fetched. Reload the page, and try again.');
  return new File([await response.blob()], 'sample.har');
}

function Sample(): ReactNode {
  const project = useProject().id;
  const navigate = useNavigate();
  // The sample's credentials are fake, so it is safe to keep them, and a new user can try revealing one.
  const options = { project, name: 'Sample: a checkout that fails', labels: ['sample'], keepOriginals: true };
  const upload = useMutation({ mutationFn: async () => enqueue(await fetchSample(), options) });
  const start = (): void =>
    upload.mutate(undefined, {
      onSuccess(stored) {
        if (!stored) return;
        dismissStored(stored.id);
        void navigate({ to: '/captures/$capture', params: { capture: stored.id } });
      },
    });
  return (
    <div className="sample">
      <button type="button" aria-disabled={upload.isPending} onClick={() => upload.isPending || start()}>
        Try a sample
      </button>
      <p className="muted">
        The sample is a recording of a small shop, where checkout fails with only “Something went wrong”.
      </p>
      <ErrorNotice error={upload.error} />
    </div>
  );
}

/** The content of the captures page while the project has no captures. */
export function FirstCapture(): ReactNode {
  const mayUpload = useProject().role !== 'viewer';
  return (
    <div className="first-capture">
      <div className="invitation">
        <h2>No captures yet</h2>
        {mayUpload ? (
          <>
            <p>
              Drop a HAR file, Playwright trace, Chrome NetLog, Fiddler archive or mitmproxy flow file here. Its secrets
              are replaced before anything is stored.
            </p>
            <p>
              You can also drop a Playwright <code>trace.zip</code>, or a zip of a <code>playwright-report</code> or{' '}
              <code>test-results</code> folder. Each trace becomes a capture.
            </p>
            <Sample />
          </>
        ) : (
          <p>A member of the project can upload the first capture.</p>
        )}
      </div>
      <HarInstructions />
    </div>
  );
}
