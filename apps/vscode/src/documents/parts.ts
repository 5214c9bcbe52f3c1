// How much of a capture to open: all of it if an editor can take that, and otherwise less and less around one request.
import { downloadCapture } from '@harken/contract';
import { type Client, errorOf } from '@harken/contract/client';
import { type Layout, layOut } from './layout.ts';

export interface Part {
  /** The first and last index. Absent for the whole capture. */
  readonly range?: readonly [number, number];
  readonly withoutBodies?: boolean;
}

const MAX_ENTRIES = 2000;
const MAX_BYTES = 8 * 2 ** 20;
/** The editor keeps a document of over 50 MB from extensions. */
const MAX_CHARACTERS = 32 * 2 ** 20;

/** Largest first. Ranges are aligned, so that neighbouring requests share a document. */
export function partsAround(index: number, entryCount: number): Part[] {
  const ranges = [200, 20, 1]
    .filter((length) => length < entryCount)
    .map((length): Part => ({ range: [index - (index % length), index - (index % length) + length - 1] }));
  return [...(entryCount <= MAX_ENTRIES ? [{}] : []), ...ranges, { range: [index, index], withoutBodies: true }];
}

/** Undefined for the whole capture. */
export function describePart({ range, withoutBodies }: Part): string | undefined {
  if (!range) return undefined;
  const [first, last] = range;
  return (
    (first === last ? `request ${first}` : `requests ${first} to ${last}`) + (withoutBodies ? ' without bodies' : '')
  );
}

/** Undefined if the part is too large, which is known without downloading the rest. */
export async function loadPart(
  client: Client,
  capture: string,
  part: Part,
  signal?: AbortSignal,
): Promise<Layout | undefined> {
  const filter = part.range && `index:${part.range.join('..')}`;
  const input = { capture, format: 'har', filter, includeBodies: !part.withoutBodies };
  const response = await client.send(downloadCapture, input, { signal });
  if (!response.ok || !response.body) throw await errorOf(response);
  const body: AsyncIterable<Uint8Array> = response.body;
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > MAX_BYTES) return undefined;
      chunks.push(chunk);
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw new Error('The download broke off. The capture may have been deleted; if not, try again.', { cause: error });
  }
  const shown = describePart(part);
  const layout = layOut(
    Buffer.concat(chunks).toString(),
    shown && `The capture is too large to show whole. This is ${shown}.`,
  );
  return layout.text.length > MAX_CHARACTERS ? undefined : layout;
}
