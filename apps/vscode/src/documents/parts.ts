// Decides how much of a capture to open: all of it if the editor can handle that, or else a smaller and smaller range
// around one request.
import { downloadCapture } from '@harken/contract';
import { type Client, errorOf } from '@harken/contract/client';
import { type Layout, layOut } from './layout.ts';

export interface Part {
  /** The first and last entry index. Absent if the part is the entire capture. */
  readonly range?: readonly [number, number];
  readonly withoutBodies?: boolean;
}

const MAX_ENTRIES = 2000;
const MAX_BYTES = 8 * 2 ** 20;
/** VS Code does not give extensions access to documents over 50 MB. */
const MAX_CHARACTERS = 32 * 2 ** 20;

/**
 * Returns the parts to try, largest first. Ranges are aligned, so that neighbouring requests open the same document.
 */
export function partsAround(index: number, entryCount: number): Part[] {
  const ranges = [200, 20, 1]
    .filter((length) => length < entryCount)
    .map((length): Part => ({ range: [index - (index % length), index - (index % length) + length - 1] }));
  return [...(entryCount <= MAX_ENTRIES ? [{}] : []), ...ranges, { range: [index, index], withoutBodies: true }];
}

/** Describes a part for the user. Returns undefined for the entire capture. */
export function describePart({ range, withoutBodies }: Part): string | undefined {
  if (!range) return undefined;
  const [first, last] = range;
  return (
    (first === last ? `request ${first}` : `requests ${first} to ${last}`) + (withoutBodies ? ' without bodies' : '')
  );
}

/** Downloads and formats a part. Returns undefined, and stops the download, as soon as the part proves too large. */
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
    throw new Error('The download was interrupted. The capture may have been deleted; if not, try again.', {
      cause: error,
    });
  }
  const shown = describePart(part);
  const layout = layOut(
    Buffer.concat(chunks).toString(),
    shown && `The capture is too large to show in full. This document has only ${shown}.`,
  );
  return layout.text.length > MAX_CHARACTERS ? undefined : layout;
}
