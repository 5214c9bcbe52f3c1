// Operations that exist only to test the code that runs around a handler.
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { defineOperation, READ, WRITE } from '@harken/contract';
import { z } from 'zod';
import { createLink } from '../identity/links/links.ts';
import { ApiError, type Download, type FeatureFactory, handle, type ProjectContext } from '../operation/index.ts';

export const echo = defineOperation({
  name: 'echo',
  description: 'Answers with its arguments and project.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/probes/:capture' },
  tool: { title: 'Echo', effect: 'reads' },
  input: z.strictObject({
    capture: z.string().optional(),
    statusCode: z.int().optional(),
    full: z.boolean().optional(),
    labels: z.array(z.string()).optional(),
    headers: z.record(z.string(), z.string()).optional(),
    crash: z.string().optional(),
  }),
  output: z.object({ input: z.record(z.string(), z.unknown()), project: z.string(), channel: z.string() }),
});

export const measure = defineOperation({
  name: 'measure',
  description: 'Answers with the length of a text.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/probe-texts' },
  tool: { title: 'Measure', effect: 'adds' },
  input: z.strictObject({ text: z.string() }),
  output: z.object({ length: z.number() }),
});

export const take = defineOperation({
  name: 'take',
  description: 'Answers with the digest of a file.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/probe-files', file: 'upload' },
  input: z.strictObject({ name: z.string().optional() }),
  output: z.object({ sha256: z.string(), name: z.string().optional() }),
});

const takeByLink = defineOperation({
  ...take,
  name: 'take_by_link',
  access: { ...WRITE, by: 'link' },
  route: { method: 'POST', path: '/api/v1/probe-files/:link', file: 'upload' },
});

const giveByLink = defineOperation({
  name: 'give_by_link',
  description: 'Sends a page as a file.',
  access: { ...READ, by: 'link' },
  route: { method: 'GET', path: '/api/v1/probe-files/:link', file: 'download' },
  input: z.strictObject({ name: z.string() }),
  output: z.object({}),
});

export const link = defineOperation({
  name: 'link',
  description: 'Makes a one-time link to upload, and another to download.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/probe-links' },
  input: z.strictObject({ name: z.string(), seconds: z.int().default(60) }),
  output: z.object({ upload: z.string(), download: z.string() }),
});

async function digest({ name }: { name?: string }, context: ProjectContext): Promise<z.output<typeof take.output>> {
  const { stream, filename } = await context.file();
  if (filename === 'busy') throw new ApiError(503, 'busy', 'Too busy.', { retryAfter: 2 });
  const hash = createHash('sha256');
  for await (const chunk of stream) hash.update(z.instanceof(Buffer).parse(chunk));
  return { sha256: hash.digest('hex'), name: name ?? filename };
}

function page({ name }: { name: string }): Promise<Download> {
  return Promise.resolve({ stream: Readable.from(['<script></script>']), filename: name, contentType: 'text/html' });
}

export const probes: FeatureFactory = ({ sql }) => ({
  handlers: [
    handle(echo, async (input, { project, channel, auditIds }) => {
      auditIds(project.id);
      if (input.crash) await sql`select ${input.crash}::text::uuid`;
      return { input, project: project.name, channel };
    }),
    handle(measure, ({ text }) => Promise.resolve({ length: text.length })),
    handle(take, digest),
    handle(takeByLink, digest),
    handle(giveByLink, page),
    handle(link, async ({ name, seconds }, context) => ({
      upload: (await createLink(context, takeByLink, { name }, { seconds, once: true })).url,
      download: (await createLink(context, giveByLink, { name }, { seconds })).url,
    })),
  ],
});
