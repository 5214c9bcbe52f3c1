import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import multipart from '@fastify/multipart';
import { fastify } from 'fastify';
import { openUpload } from '../server/http/upload.ts';

const server = fastify();
void server.register(multipart);
let failure: unknown;
server.post('/', async (request) => buffer((await openUpload(request, 2 ** 20, 60)).stream));
server.setErrorHandler((error, _request, reply) => {
  failure = error;
  return reply.send();
});

/** Reads chunks as a multipart upload with the boundary `b`, with no database or socket. Rejects as the upload does. */
export async function readAsForm(chunks: readonly Buffer[]): Promise<void> {
  failure = undefined;
  const headers = { 'content-type': 'multipart/form-data; boundary=b' };
  await server.inject({ method: 'POST', url: '/', headers, payload: Readable.from(chunks) });
  if (failure) throw failure;
}
