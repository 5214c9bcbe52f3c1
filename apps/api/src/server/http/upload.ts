import type { IncomingMessage } from 'node:http';
import { PassThrough, type Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { Busboy, type BusboyInstance } from '@fastify/busboy';
import { openBody } from '../../operation/http/body.ts';
import { ApiError, type Upload } from '../../operation/index.ts';

/** Room for a form's boundaries and other fields. */
const FORM_OVERHEAD = 1024 * 1024;
const MAX_FILES = 2000;

export function isForm(contentType: string | undefined): contentType is string {
  return /^multipart\/form-data\b/i.test(contentType ?? '');
}

const brokenForm = (cause: string): ApiError =>
  new ApiError(
    400,
    'invalid_form',
    `${cause} Send one capture as the form field \`file\`, as in: curl -F file=@capture.har`,
  );

function createForm(contentType: string, fileSize: number): BusboyInstance {
  try {
    return new Busboy({
      headers: { 'content-type': contentType },
      limits: { fileSize, fields: 0 },
      preservePath: true,
      isPartAFile: (field) => field === 'file',
    });
  } catch {
    throw brokenForm('The Content-Type names no multipart boundary.');
  }
}

function readForm(form: BusboyInstance, body: Readable, tooLarge: ApiError): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const stream = new PassThrough().on('error', () => undefined).on('close', () => body.destroy());
    const files: { name?: string; size: number }[] = [];
    let copied = Promise.resolve();
    const fail = (error: Error): void => {
      const failure = error instanceof ApiError ? error : brokenForm('The multipart form is malformed or cut short.');
      stream.destroy(failure);
      reject(failure);
    };
    form.on('file', (_field, file, filename: string | undefined) => {
      // At its limit the parser ends the file as if it were whole, and that would be kept as a capture cut short.
      file.on('error', fail).on('limit', () => fail(tooLarge));
      const part = {
        name:
          filename
            ?.replaceAll(/\p{Cc}/gu, '')
            .slice(-200)
            .toWellFormed() || undefined,
        size: 0,
      };
      if (files.push(part) > MAX_FILES) return fail(brokenForm(`The form holds over ${MAX_FILES} files.`));
      // The parser announces a file while the end of the one before is still unread.
      copied = copied
        .then(async () => {
          file.on('data', (chunk: Buffer) => (part.size += chunk.length)).pipe(stream, { end: false });
          await finished(file);
          file.unpipe(stream);
        })
        .catch(fail);
      resolve({ stream, files, filename: part.name?.replace(/.*[/\\]/, '') });
    });
    // Only the form's own end shows that the files were whole.
    form.on('finish', () =>
      files.length > 0 ? void copied.then(() => stream.end()) : fail(brokenForm('The form has no field named `file`.')),
    );
    form.on('error', fail);
    body.on('error', fail).pipe(form);
  });
}

/** The form's fields named `file`, or else the raw body. Nothing is buffered. */
export async function openUpload(request: IncomingMessage, limit: number, stallSeconds: number): Promise<Upload> {
  const advice = `The file is over the limit of ${limit} bytes. Export a shorter capture, or have an admin raise HARKEN_MAX_UPLOAD_BYTES.`;
  const tooLarge = new ApiError(413, 'too_large', advice);
  const contentType = request.headers['content-type'];
  const idempotencyKey = request.headersDistinct['idempotency-key']?.[0] || undefined;
  if (!isForm(contentType)) return { stream: openBody(request, limit, tooLarge, stallSeconds), idempotencyKey };
  return {
    ...(await readForm(
      createForm(contentType, limit),
      openBody(request, limit + FORM_OVERHEAD, tooLarge, stallSeconds),
      tooLarge,
    )),
    idempotencyKey,
  };
}
