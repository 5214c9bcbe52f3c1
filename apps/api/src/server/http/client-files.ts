// Serves the command-line client and the browser extension, so that CI jobs and browsers get the version that matches
// the service.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { checkConfigSchema } from '@harken/contract';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../platform/services.ts';

const FILE = 'harken.mjs';

export function addClientFiles(app: FastifyInstance, { distDir }: Services): void {
  let loaded: { code: Buffer; sum: string } | undefined;
  // Read the file once and compute its checksum from the same bytes, so that a rebuild cannot make the two disagree.
  const load = async (): Promise<NonNullable<typeof loaded>> => {
    const code = loaded?.code ?? (await readFile(path.join(distDir, 'client', FILE)));
    loaded ??= { code, sum: createHash('sha256').update(code).digest('hex') };
    return loaded;
  };
  app.get(`/cli/${FILE}`, async (_request, reply) =>
    reply
      .type('application/octet-stream')
      .header('content-disposition', `attachment; filename="${FILE}"`)
      .send((await load()).code),
  );
  app.get(`/cli/${FILE}.sha256`, async (_request, reply) =>
    reply.type('text/plain').send(`${(await load()).sum}  ${FILE}\n`),
  );
  app.get('/cli/harken.config.schema.json', () => checkConfigSchema());
  for (const file of ['harken-chrome.zip', 'harken-firefox.zip'])
    app.get(`/extension/${file}`, async (_request, reply) =>
      reply
        .type('application/zip')
        .header('content-disposition', `attachment; filename="${file}"`)
        .send(await readFile(path.join(distDir, 'extension', file))),
    );
}
