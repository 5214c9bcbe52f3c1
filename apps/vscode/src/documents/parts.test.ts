import type { Client } from '@harken/contract/client';
import { createClient } from '@harken/contract/client';
import { expect, test } from 'vitest';
import { describePart, loadPart, partsAround } from './parts.ts';

const answering = (response: Response): Client => ({ ...createClient({ baseUrl: '' }), send: async () => response });

test('a small capture is tried in full first, and then in smaller and smaller parts', () => {
  expect(partsAround(41, 100).map(describePart)).toEqual([
    undefined,
    'requests 40 to 59',
    'request 41',
    'request 41 without bodies',
  ]);
});

test('a capture with very many requests is never tried in full', () => {
  expect(partsAround(999_999, 1_000_000)[0]).toEqual({ range: [999_800, 999_999] });
});

test('a download that is too large is aborted, even if it is endless', async () => {
  let isCancelled = false;
  const endless = new ReadableStream({
    pull: (controller) => controller.enqueue(new Uint8Array(2 ** 20)),
    cancel: () => void (isCancelled = true),
  });
  expect(await loadPart(answering(new Response(endless)), 'id', {})).toBeUndefined();
  expect(isCancelled).toBe(true);
});

test('an interrupted or refused download reports the cause', async () => {
  const broken = new ReadableStream({ pull: (controller) => controller.error(new Error('terminated')) });
  await expect(loadPart(answering(new Response(broken)), 'id', {})).rejects.toThrow('The download was interrupted');
  const refusal = Response.json({ error: { code: 'capture_not_found', message: 'No such capture.' } }, { status: 404 });
  await expect(loadPart(answering(refusal), 'id', {})).rejects.toThrow('No such capture.');
});
