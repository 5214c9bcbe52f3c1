import { open, rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { downloadBody, getBody, getCapture, importCapture, uploadCapture } from '@harken/contract';
import { createClient, errorOf } from '@harken/contract/client';
import { z } from 'zod';
import { inputFile } from '../input-files.ts';
import { isFolder, NO_TRACES, uploadPath } from '../upload-path.ts';
import { fileToRead, fileToWrite } from './folder.ts';
import { defineLocalTool, type LocalTool } from './local-tool.ts';

const pathArgument = z.string().min(1).max(1000).describe("Under the bridge's folder; relative to it, or absolute");

export const uploadFile: LocalTool = defineLocalTool({
  name: 'upload_file',
  title: 'Upload a file',
  description:
    'Upload a HAR, NetLog, Fiddler or mitmproxy file, or a Playwright trace, report or test-results folder, from this computer, without reading it yourself.',
  beside: importCapture.name,
  isReadOnly: false,
  input: z.strictObject({ path: pathArgument, ...uploadCapture.input.shape }),
  output: uploadCapture.output,
  async run({ path, ...options }, { credential, folder, signal }) {
    const real = await fileToRead(folder, path);
    if (!(await isFolder(real)) && (await inputFile(real)).size === undefined)
      throw new Error('That is not a regular file. Name a HAR file.');
    const uploaded = await uploadPath(real, credential, options, signal);
    if (!uploaded) throw new Error(NO_TRACES);
    return uploaded;
  },
});

export const saveBody: LocalTool = defineLocalTool({
  name: 'save_body',
  title: 'Save a body',
  description: 'Save one complete redacted body or message as a new file on this computer. It never overwrites.',
  beside: getBody.name,
  isReadOnly: false,
  input: z.strictObject({ ...downloadBody.input.shape, path: pathArgument }),
  output: z.object({ capture: z.string(), index: z.number(), path: z.string(), size: z.number() }),
  async run({ path, ...which }, { credential: { url, token }, folder, signal }) {
    const api = createClient({ baseUrl: url, token });
    const { id: capture } = await api.call(getCapture, { capture: which.capture }, { signal });
    const response = await api.send(downloadBody, { ...which, capture }, { signal });
    if (!response.ok) throw await errorOf(response);
    const target = await fileToWrite(folder, path);
    const file = await open(target, 'wx').catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EEXIST' ? new Error('That file exists already. Choose another path.') : error;
    });
    const sink = file.createWriteStream();
    await pipeline(response.body ? Readable.fromWeb(response.body) : [], sink).catch(async (error: unknown) => {
      await rm(target, { force: true });
      throw error;
    });
    return { capture, index: which.index, path: target, size: sink.bytesWritten };
  },
});
