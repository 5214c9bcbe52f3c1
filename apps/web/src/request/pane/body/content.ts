import { downloadBody } from '@harken/contract';
import { errorOf } from '@harken/contract/client';
import { useSuspenseQuery } from '@tanstack/react-query';
import { api } from '../../../data/client.ts';
import { type Side, useOpenEntry } from '../../location/open-entry.ts';
import { type BodyBytes, type DecodedBody, decode } from './decode.ts';

/** Identifies a body or a message of the open request. */
export interface Source {
  readonly part: { readonly side?: Side; readonly message?: number; readonly decoded?: boolean };
  readonly isBinary: boolean;
  readonly mimeType: string | null;
  /** The name of the binary format, if the service can show the body as JSON. */
  readonly decodedAs?: string;
  /** The text, if an earlier response already contained all of it. */
  readonly fullText?: string;
}

/** Smaller bodies are decoded on the main thread, which is faster than starting a worker. */
const WORKER_BYTES = 2 ** 18;

function decodeInWorker(encoded: BodyBytes): Promise<DecodedBody> {
  const worker = new Worker(new URL('./decode.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<DecodedBody>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<DecodedBody>) => resolve(data));
    worker.addEventListener('error', () => reject(new Error('The body could not be read. Reload the page.')));
    worker.postMessage(encoded, [encoded.bytes.buffer]);
  }).finally(() => worker.terminate());
}

export function useContent({ part, isBinary, fullText: whole }: Source): DecodedBody {
  const input = { ...useOpenEntry().target, ...part };
  return useSuspenseQuery({
    // The text is part of the key, because during a recording a body can be edited at a breakpoint or swept for
    // secrets.
    queryKey: [downloadBody.name, input, whole],
    async queryFn() {
      const response = await api.send(downloadBody, input);
      if (!response.ok) throw await errorOf(response);
      const bytes = new Uint8Array(await response.arrayBuffer());
      return (bytes.length < WORKER_BYTES ? decode : decodeInWorker)({ bytes, isBinary });
    },
    initialData: () => (whole === undefined ? undefined : decode({ bytes: new TextEncoder().encode(whole), isBinary })),
    staleTime: Number.POSITIVE_INFINITY,
    // Evict bodies quickly. Otherwise a few large ones would use hundreds of megabytes for minutes.
    gcTime: 15_000,
    structuralSharing: false,
  }).data;
}
